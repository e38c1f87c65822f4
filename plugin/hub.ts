import { Api, type Transport } from '../src/client/api.ts';
import type { Introduction } from '../src/client/plugin-protocol.ts';
import { SECOND } from '../src/core/thresholds.ts';
import { pickLanguage } from '../src/text/language.ts';
import type { Host } from './host.ts';
import { WORDS } from './words.ts';

const PATIENCE = 10 * SECOND;

export type Errand = 'find' | 'start' | 'open' | 'restart' | 'stop' | 'browse';

/** The way to the hub: its socket for calls, and one small program of ours for all else. */
export class Hub {
  words = WORDS.en;
  /** Why it could not be started, the last time that was tried. */
  problem?: string;
  #stateDir?: string;

  async meet(host: Host, errand: 'find' | 'start'): Promise<void> {
    const { ok, text } = await this.send(host, errand);
    if (!ok) {
      this.problem = text;
      return;
    }
    const { stateDir, language, problem }: Introduction = JSON.parse(text);
    this.#stateDir = stateDir;
    this.words = WORDS[pickLanguage([language])];
    this.problem = problem;
  }

  /** Runs our program, and gives what it printed. */
  async send(host: Host, errand: Errand, link?: string): Promise<{ ok: boolean; text: string }> {
    const args = link ? [link] : await host.projectVariables().catch(() => []);
    const argv = [`${host.root}/dist/errand.js`, errand, ...args];
    // The Node that installed the plugin comes first: a project may have put an old one on PATH.
    const installer = await host.read(`${host.root}/node-path`).catch(() => undefined);
    for (const node of installer ? [installer, 'node'] : ['node']) {
      const ran = await host.run([node, ...argv]).catch(() => undefined);
      if (ran?.exitCode === 0) return { ok: true, text: ran.stdout.trim() };
      if (ran) return { ok: false, text: ran.stderr.trim() };
    }
    return { ok: false, text: this.words.noNode };
  }

  /** The address is read for each call, because another hub may have taken over since the last. */
  api(host: Host, timeoutMs = PATIENCE, hangUp?: AbortSignal): Api {
    const transport: Transport = async (path, { method = 'GET', headers = {}, body = '' }) => {
      const dir = this.#stateDir;
      if (!dir) throw new Error('The state folder is not known');
      const { socket: socketPath, port } = JSON.parse(await host.read(`${dir}/hub.json`));
      const key = socketPath ? undefined : (await host.read(`${dir}/key`)).trim();
      const signed = key ? { ...headers, authorization: `Bearer ${key}` } : headers;
      const call = { method, headers: signed, body, socketPath, timeoutMs };
      const { status, text } = await host.http(`http://127.0.0.1:${port}${path}`, call, hangUp);
      return { status, body: null, json: async () => JSON.parse(text) };
    };
    return new Api(transport);
  }
}
