// Drives the real Claude Code, in a scratch home and against the model stub.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findProgram } from '../../scripts/find-program.js';
import { startModelStub } from './model-stub.js';
import { newSession } from './pane.js';
import { until } from './until.js';

export const NO_TMUX = process.platform === 'win32' || !findProgram('tmux');

const PACKAGES = fileURLToPath(new URL('../tools/node_modules', import.meta.url));
const MODEL = 'claude-sonnet-4-5';
const FIRST_CHOICE = /❯\s1\. /;

const execute = promisify(execFile);

/** With no `version`, the newest that test/tools has. */
function claudePath(version) {
  if (!version && process.env.CLAUDE_UNDER_TEST) return process.env.CLAUDE_UNDER_TEST;
  const dir = join(PACKAGES, version ? `claude-code-${version}` : '@anthropic-ai/claude-code');
  if (!existsSync(dir)) throw new Error('Claude Code is not installed. `npm test` installs it.');
  const { bin } = readJson(join(dir, 'package.json'));
  if (bin.claude.endsWith('.js')) return join(dir, bin.claude);
  // Install scripts are off, so the program is only in the package for this platform.
  const program = `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`;
  return createRequire(join(dir, 'package.json')).resolve(program);
}

/** Claude Code as one user has it. Everything it starts ends with the home. */
export class Claude {
  #home;
  #program;
  #flags;
  #terminals = [];
  /** Of the terminals that it opens from now on. */
  columns = 120;
  variables = {};

  static async setUp(home, version) {
    return new Claude(home, await startModelStub(), version);
  }

  constructor(home, model, version) {
    this.#home = home;
    this.#program = claudePath(version);
    // The older versions have this mode under another name.
    this.#flags = ['--permission-mode', version ? 'default' : 'manual', '--model', MODEL];
    this.model = model;
    this.cwd = home.path('shop');
    mkdirSync(home.path('bin'), { recursive: true });
    symlinkSync(this.#program, home.path('bin', 'claude'));
    /** Also for a hub or an inbox that is to run `claude`. */
    this.env = {
      ...home.env,
      PATH: home.path('bin') + delimiter + home.env.PATH,
      CLAUDE_CODE_TMPDIR: home.dir,
      XDG_RUNTIME_DIR: home.dir,
      TERM: 'xterm-256color',
      SHELL: '/bin/bash',
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_AUTH_TOKEN: 'stub',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    };
    mkdirSync(this.cwd);
    home.write('.claude.json', {
      hasCompletedOnboarding: true,
      projects: { [this.cwd]: { hasTrustDialogAccepted: true } },
    });
    home.beforeRemoval(() => this.#end());
  }

  /** Runs a command on the home's own tmux server, and returns what it printed. */
  tmux(...args) {
    return this.#run('tmux', ['-u', '-f', '/dev/null', ...args]);
  }

  /** Opens Claude Code in a new tmux session, and waits until it takes a prompt. */
  async open(...flags) {
    const size = ['-x', `${this.columns}`, '-y', '50'];
    const report = ['-P', '-F', '#{pane_id} #{pane_pid}'];
    const command = [this.#program, ...this.#flags, ...flags];
    const set = Object.entries(this.variables).flatMap((pair) => ['-e', pair.join('=')]);
    const made = await newSession(
      this.tmux.bind(this),
      '-d',
      ...size,
      ...set,
      ...report,
      ...command,
    );
    const [pane, pid] = made.split(' ');
    const entry = this.#home.path('.claude', 'sessions', `${pid}.json`);
    const terminal = new Terminal(this, pane, Number(pid), entry);
    this.#terminals.push(terminal);
    await terminal.sees('? for shortcuts');
    await until(() => terminal.id);
    return terminal;
  }

  /** The same, typed into a shell, so that Ctrl+Z and `fg` work. */
  async openInShell() {
    const size = ['-x', `${this.columns}`, '-y', '50'];
    const pane = await newSession(this.tmux.bind(this), '-d', ...size, '-P', 'bash', '--norc');
    await this.tmux('send-keys', '-t', pane, `claude ${this.#flags.join(' ')}`, 'Enter');
    const dir = this.#home.path('.claude', 'sessions');
    const entry = await until(() =>
      join(
        dir,
        readdirSync(dir).find((name) => name.endsWith('.json')),
      ),
    );
    const terminal = new Terminal(this, pane, readJson(entry).pid, entry);
    await terminal.sees('? for shortcuts');
    return terminal;
  }

  /** Starts a background job that plays these steps, and returns its session's id. */
  async background(...steps) {
    const said = await this.run('--bg', ...this.#flags, '--', this.model.script(...steps));
    const [job] = /\b[0-9a-f]{8}\b/.exec(said);
    return until(() => readJson(this.#home.path('.claude', 'jobs', job, 'state.json')).sessionId);
  }

  git(...args) {
    return this.#run('git', ['-c', 'user.name=Test', '-c', 'user.email=t@example.com', ...args]);
  }

  /** Runs a `claude` command to its end, and returns what it printed. */
  run(...args) {
    return this.#run(this.#program, args);
  }

  async #run(program, args) {
    return (await execute(program, args, { env: this.env, cwd: this.cwd })).stdout.trim();
  }

  async #end() {
    if (existsSync(this.#home.path('.claude', 'jobs'))) await this.run('daemon', 'stop', '--any');
    await Promise.all(this.#terminals.map((terminal) => terminal.kill()));
    // The server has usually left with its last pane.
    await this.tmux('kill-server').catch(() => {});
    this.model.close();
  }
}

/** One interactive session, in a tmux pane. */
class Terminal {
  #claude;
  #entry;

  constructor(claude, pane, pid, entry) {
    this.#claude = claude;
    this.#entry = entry;
    this.pane = pane;
    this.pid = pid;
  }

  /** The session's id, which `/clear` changes. */
  get id() {
    return readJson(this.#entry).sessionId;
  }

  screen() {
    return this.#claude.tmux('capture-pane', '-p', '-t', this.pane);
  }

  /** Waits for a string or a pattern to be on the screen. */
  sees(wanted, patience) {
    return until(async () => {
      const screen = await this.screen();
      const seen = typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen);
      if (!seen) throw new Error(`Claude Code doesn't show ${wanted}:\n${screen}`);
    }, patience);
  }

  async lacks(unwanted) {
    await until(async () => {
      const screen = await this.screen();
      if (screen.match(unwanted)) throw new Error(`Claude Code shows ${unwanted}:\n${screen}`);
    });
  }

  /** On the first line that has this text. */
  async click(text) {
    await this.sees(text);
    const lines = (await this.screen()).split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    const where = `0;${lines[y].indexOf(text) + 1};${y + 1}`;
    await this.press('-l', `\x1b[<${where}M\x1b[<${where}m`);
  }

  /** Takes tmux's names for keys, such as `Enter`, `Escape` and `C-u`. */
  press(...keys) {
    return this.#claude.tmux('send-keys', '-t', this.pane, ...keys);
  }

  /** For a dialog, which ignores keys for a moment after it opens. */
  pressUntil(key, wanted) {
    return until(() => this.press(key).then(() => this.sees(wanted, 2000)));
  }

  /** Types a line. Enter waits for the echo, or the two together would be taken for a paste. */
  async enter(line) {
    await this.press('-l', line);
    await this.sees(new RegExp(`─\\n❯\\s${line}`));
    await this.press('Enter');
  }

  /** Sends a prompt that the model answers with these steps. */
  prompt(...steps) {
    return this.enter(this.#claude.model.script(...steps));
  }

  /** Takes the first choice of a permission, a question or a plan. */
  approve() {
    return this.#choose('Enter');
  }

  deny() {
    return this.#choose('Escape');
  }

  /** A dialog ignores keys for a moment after it opens, so the key is pressed until it closes. */
  async #choose(key) {
    await this.sees(FIRST_CHOICE);
    const closed = async () => {
      if (FIRST_CHOICE.test(await this.screen())) throw new Error(`The dialog ignores ${key}`);
    };
    await until(async () => {
      await this.press(key);
      await until(closed, 1500);
    });
  }

  /** Gives it no chance to tidy up. */
  async kill() {
    if (!(await this.#isOpen())) return;
    process.kill(this.pid, 'SIGKILL');
    await until(async () => {
      if (await this.#isOpen()) throw new Error('Claude Code is still running');
    });
  }

  async #isOpen() {
    const pids = await this.#claude.tmux('list-panes', '-a', '-F', '#{pane_pid}').catch(() => '');
    return pids.split('\n').includes(`${this.pid}`);
  }
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
