import { Api, type Transport } from '../src/client/api.ts';
import type { Introduction } from '../src/protocol/plugin.ts';
import { DEFAULTS, ROUTES } from '../src/protocol/routes.ts';
import { pickLanguage } from '../src/text/language.ts';
import type { Host } from './host.ts';
import { LOOPBACK, missingExemptions } from './proxy.ts';
import { WORDS } from './words.ts';

export const HOLD_PATIENCE = ROUTES.pluginHold.timeout;
/** A script that does nothing. Its write fails, and so ends it, if the session has been killed. */
const IDLE = "setInterval(() => process.stdout.write('.'), 10000)";

export type HubCommand = 'find' | 'start' | 'open' | 'restart' | 'stop' | 'browse';

/** The plugin's access to the hub: a socket for API calls, and a helper script for all else. */
export class Hub {
  words = WORDS.en;
  /** Why the last attempt to start the hub failed. */
  problem?: string;
  /** The variables that must name loopback before a call can go to the hub's port. */
  missingExemptions: string[] = [];
  #stateDir?: string;

  async meet(host: Host, command: 'find' | 'start'): Promise<void> {
    const { ok, text } = await this.send(host, command);
    if (!ok) {
      this.problem = text;
      return;
    }
    const { stateDir, language, problem }: Introduction = JSON.parse(text);
    this.#stateDir = stateDir;
    this.words = WORDS[pickLanguage([language])];
    this.problem = problem;
  }

  /** Runs the helper script, and returns what it printed. */
  async send(
    host: Host,
    command: HubCommand,
    link?: string,
  ): Promise<{ ok: boolean; text: string }> {
    const args = link ? [link] : await host.projectVariables().catch(() => []);
    const argv = [`${host.root}/dist/errand.js`, command, ...args];
    for (const node of await nodesOf(host)) {
      const ran = await host.run([node, ...argv]).catch(() => undefined);
      if (ran?.exitCode === 0) return { ok: true, text: ran.stdout.trim() };
      if (ran) return { ok: false, text: ran.stderr.trim() };
    }
    return { ok: false, text: this.words.noNode };
  }

  /**
   * Waits for `signal`, or some minutes, and returns false if there is no way to. A hook is cut off
   * after ten seconds of sleep, but not while a call or a program of its own runs.
   */
  async standBy(host: Host, signal: AbortSignal): Promise<boolean> {
    const isOver = (waiting: Promise<unknown>) =>
      waiting.then(
        () => true,
        () => signal.aborted,
      );
    if (await isOver(this.api(host, HOLD_PATIENCE, signal).post('pluginWait'))) return true;
    for (const node of await nodesOf(host)) {
      if (!signal.aborted) await host.runUntil([node, '-e', IDLE], signal).catch(() => {});
    }
    return signal.aborted;
  }

  /** The address is read for each call, because another hub may have taken over since the last. */
  api(host: Host, timeoutMs = DEFAULTS.timeout, hangUp?: AbortSignal): Api {
    const transport: Transport = async (path, { method = 'GET', headers = {}, body = '' }) => {
      const dir = this.#stateDir;
      if (!dir) throw new Error('The state folder is not known');
      const { socket: socketPath, port } = JSON.parse(await host.read(`${dir}/hub.json`));
      // A socket is never proxied. The variables are read afresh, since settings can change them.
      this.missingExemptions = socketPath
        ? []
        : missingExemptions(await host.proxyVariables(), port);
      if (this.missingExemptions.length > 0) throw new Error('The call would go to a proxy');
      const key = socketPath ? undefined : (await host.read(`${dir}/key`)).trim();
      const signed = key ? { ...headers, authorization: `Bearer ${key}` } : headers;
      const call = { method, headers: signed, body, socketPath, timeoutMs };
      const { status, text } = await host.http(`http://${LOOPBACK}:${port}${path}`, call, hangUp);
      return { status, body: null, json: async () => JSON.parse(text) };
    };
    return new Api(transport);
  }
}

/** The Node that installed the plugin comes first: a project may have put an old one on PATH. */
async function nodesOf(host: Host): Promise<string[]> {
  const installer = await host.read(`${host.root}/node-path`).catch(() => undefined);
  return installer ? [installer, 'node'] : ['node'];
}
