// Drives the real Codex, in a scratch home, offline and against its model stub.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NO_TMUX } from './claude.js';
import { codexStub } from './codex-stub.js';
import { offline } from './offline.js';
import { Pane, runIn, tmuxIn } from './pane.js';
import { until } from './until.js';

/** Its daemon is found, to be ended, through `/proc`. */
export const NO_CODEX = process.platform !== 'linux' || NO_TMUX;

const PACKAGES = fileURLToPath(new URL('../tools/node_modules', import.meta.url));

function codexPackage() {
  const vendor = join(PACKAGES, `@openai/codex-linux-${process.arch}/vendor`);
  if (!existsSync(vendor)) throw new Error('Codex is not installed. `npm test` installs it.');
  return join(vendor, readdirSync(vendor)[0]);
}

/** Finding its daemon installed, Codex doesn't copy 400 MB of itself into the home. */
function linkDaemon(home) {
  const dir = home.path('.codex', 'packages', 'app-server-daemon');
  mkdirSync(dir, { recursive: true });
  symlinkSync(codexPackage(), join(dir, 'current'));
}

const configFor = (url, cwd) => `model_provider = "stub"
check_for_update_on_startup = false
approval_policy = "on-request"
sandbox_mode = "read-only"
[model_providers.stub]
name = "stub"
base_url = "${url}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
[analytics]
enabled = false
[projects.${JSON.stringify(cwd)}]
trust_level = "trusted"
`;

/** Steps for the stub. */
export const escalated = (cmd) => ({
  tool: 'exec_command',
  input: { cmd, sandbox_permissions: 'require_escalated', justification: 'May I?' },
});
export const patch = (...lines) => ({
  tool: 'apply_patch',
  input: ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n'),
});
export function ask(question) {
  const options = ['This one', 'That one'].map((label) => ({ label, description: 'A choice' }));
  const questions = [{ id: 'choice', header: 'Choice', question, options }];
  return { tool: 'request_user_input', input: { questions } };
}
export const spawn = (message) => ({
  tool: 'spawn_agent',
  namespace: 'collaboration',
  input: { task_name: 'helper', message },
});

/** Codex as one user has it. */
export class Codex {
  #home;
  #network;

  static async setUp(home) {
    const model = codexStub();
    return new Codex(home, model, await offline(home, model.server));
  }

  constructor(home, model, network) {
    this.#home = home;
    this.#network = network;
    this.model = model;
    this.cwd = home.path('shop');
    network.install('codex', join(codexPackage(), 'bin', 'codex'));
    linkDaemon(home);
    /** Also for a hub that is to run `codex`. */
    this.env = {
      ...home.env,
      PATH: home.path('bin') + delimiter + home.env.PATH,
      // Codex refuses a home inside the temporary folder.
      TMPDIR: home.path('tmp'),
      TERM: 'xterm-256color',
      SHELL: '/bin/bash',
    };
    for (const dir of [this.cwd, this.env.TMPDIR]) mkdirSync(dir, { recursive: true });
    home.write('.codex/config.toml', configFor(network.url, this.cwd));
    home.beforeRemoval(() => this.#end());
  }

  get socket() {
    return this.#home.path('.codex', 'app-server-control', 'app-server-control.sock');
  }

  get daemonPids() {
    return this.#network.pidsWith('app-server');
  }

  isServing() {
    const socket = connect(this.socket);
    return once(socket, 'connect').then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  }

  tmux = (...args) => tmuxIn(this, ...args);
  /** Runs a `codex` command to its end, and returns what it printed. */
  run = (...args) => runIn(this, 'codex', args);
  launch = (...args) => Terminal.open(this, 'codex', ...args);

  paneRunning = (args) => Terminal.running(this, args);

  /** As `launch`, once it has a new thread. The terminal's `id` is that of the thread's row. */
  async open(...args) {
    const dir = this.#home.path('.codex', 'thread-writer-locks');
    const threads = () =>
      (existsSync(dir) ? readdirSync(dir) : []).flatMap(
        (name) => /^([\w-]{36})\.lock$/.exec(name)?.[1] ?? [],
      );
    const before = threads();
    const terminal = await this.launch(...args);
    await until(async () => {
      terminal.thread = threads().find((id) => !before.includes(id));
      if (!terminal.thread) throw new Error(`Codex has no thread:\n${await terminal.screen()}`);
    }, 90_000);
    terminal.id = `codex.${terminal.thread}`;
    return terminal;
  }

  async #end() {
    // The sockets themselves lie outside the home.
    for (const link of [
      this.socket,
      this.#home.path('.codex/app-server-daemon/daemon-updater.sock'),
    ]) {
      if (existsSync(link)) rmSync(realpathSync(link));
    }
    await this.tmux('kill-server').catch(() => {});
  }
}

export const DIALOG = /Would you like to (run|make)/;

class Terminal extends Pane {
  enter = (line) => this.type(line, new RegExp(`› ${line}\\s*\\n(?![^]*\\n›)`));
  approve = () => this.pressWhile('y', DIALOG);
  deny = () => this.pressWhile('Escape', DIALOG);
}
