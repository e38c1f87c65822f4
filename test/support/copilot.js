// Drives the real Copilot CLI, in a scratch home, offline and against the scripted Messages API.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NO_TMUX } from './claude.js';
import { modelStub } from './model-stub.js';
import { offline } from './offline.js';
import { Pane, tmuxIn } from './pane.js';
import { until } from './until.js';

export const NO_COPILOT = process.platform !== 'linux' || NO_TMUX;
export const DIALOG = /Do you want to/;

const PROGRAM = fileURLToPath(
  new URL(`../tools/node_modules/@github/copilot-linux-${process.arch}/copilot`, import.meta.url),
);

/** Steps for the stub. */
export const bash = (command) => ({ tool: 'bash', input: { command, description: 'Run it' } });
export function ask(message) {
  const choice = { type: 'string', title: 'Choice', enum: ['This one', 'That one'] };
  return { tool: 'ask_user', input: { message, requestedSchema: { properties: { choice } } } };
}

export class Copilot {
  #home;

  static async setUp(home) {
    if (!existsSync(PROGRAM)) throw new Error('Copilot is not installed. `npm test` installs it.');
    const model = modelStub();
    return new Copilot(home, model, await offline(home, model.server));
  }

  constructor(home, model, network) {
    this.#home = home;
    this.model = model;
    this.cwd = home.path('shop');
    network.install('copilot', PROGRAM, {
      COPILOT_OFFLINE: true,
      COPILOT_AUTO_UPDATE: false,
      COPILOT_MODEL: 'claude-sonnet-4.5',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: network.url,
      COPILOT_PROVIDER_API_KEY: 'stub',
    });
    const PATH = home.path('bin') + delimiter + home.env.PATH;
    this.env = { ...home.env, PATH, TERM: 'xterm-256color', SHELL: '/bin/bash' };
    mkdirSync(this.cwd, { recursive: true });
    home.write('.copilot/config.json', { trustedFolders: [this.cwd] });
    home.beforeRemoval(() => this.tmux('kill-server').catch(() => {}));
  }

  tmux = (...args) => tmuxIn(this, ...args);
  paneRunning = (args) => Terminal.running(this, args);

  /** Opens it in a new tmux session. The terminal's `id` is that of its row. */
  async open(...args) {
    const dir = this.#home.path('.copilot', 'session-state');
    const sessions = () => (existsSync(dir) ? readdirSync(dir) : []);
    const before = sessions();
    const terminal = await Terminal.open(this, 'copilot', ...args);
    await terminal.sees(/Manual Approval/, 90_000);
    await until(() => {
      terminal.session = sessions().find((id) => /^[\w-]{36}$/.test(id) && !before.includes(id));
      if (!terminal.session) throw new Error('Copilot has no session');
    });
    terminal.id = `copilot.${terminal.session}`;
    return terminal;
  }
}

class Terminal extends Pane {
  enter = (line) => this.type(line, new RegExp(`[❯┃] ${line}( \\[.*)?\\s*\\n(?![^]*\\n\\s*[❯┃] )`));
  approve = () => this.pressWhile('Enter', DIALOG);
  deny = () => this.pressWhile('Escape', DIALOG);
}
