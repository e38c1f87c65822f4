// The inbox in a real terminal: a shell in a tmux server of the home's own.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, vi } from 'vitest';
import { quoteFor } from '../../src/core/shell.ts';
import { staged } from './hub.js';

/** A home with the sessions that `arrange` stages, its hub, and an inbox that shows them. */
export async function inInbox(arrange, { flags = [], env = {}, ...options } = {}) {
  const scene = staged(arrange);
  const { home, stage } = scene;
  const hub = await home.hub([...stage.flags, ...flags], scene.env);
  const inbox = await InboxTerminal.open(home, { ...scene.env, ...env }, options);
  await inbox.start(...stage.flags, ...flags, ...(options.inboxFlags ?? []));
  return { ...scene, hub, inbox };
}

export class InboxTerminal {
  #home;
  #options;
  inTmux = false;

  static async open(home, env, { columns = 100, rows = 40, cwd = home.dir } = {}) {
    const terminal = new InboxTerminal(home, { env: { ...home.env, ...env }, cwd });
    home.beforeRemoval(() => terminal.tmux('kill-server').catch(() => {}));
    await terminal.tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, 'sh', '-i');
    return terminal;
  }

  constructor(home, options) {
    this.#home = home;
    this.#options = options;
  }

  async tmux(...args) {
    const own = ['-u', '-f', '/dev/null', '-L', 'inbox'];
    return (await promisify(execFile)('tmux', [...own, ...args], this.#options)).stdout;
  }

  /** When it ends, the shell prints its exit code and whether the terminal reads lines again. */
  async start(...flags) {
    // Unless the inbox is told of tmux, it lends its own terminal to a session, as in a plain one.
    const plain = this.inTmux ? [] : ['env', '-u', 'TMUX'];
    const words = [...plain, process.execPath, this.#home.rookery, 'inbox', ...flags];
    const line = words.map((word) => quoteFor('linux', word)).join(' ');
    const report = `echo "exit $? $(stty -a | grep -o -- '-*icanon')"`;
    await this.type(`clear; ${line}; ${report}\n`);
    await this.sees(/^ Rookery {2}\S/m);
  }

  screen(...flags) {
    return this.tmux('capture-pane', '-p', ...flags);
  }

  /** In an attached session's question, which ignores keys for a moment after it opens. */
  async takeFirstOption(reply) {
    await this.sees('enter to select');
    const answer = async () => {
      await this.press('Enter');
      expect(await this.screen()).toContain(reply);
    };
    await vi.waitFor(answer, { timeout: 20_000, interval: 500 });
  }

  sees(wanted) {
    return expect.poll(() => this.screen()).toMatch(wanted);
  }

  lacks(unwanted) {
    return expect.poll(() => this.screen()).not.toMatch(unwanted);
  }

  hasCursorOn(text) {
    return expect.poll(async () => /^▌.*/m.exec(await this.screen())?.[0]).toMatch(text);
  }

  /** Takes tmux's names for keys. Each goes by itself, or Escape and the next would read as Alt. */
  async press(...keys) {
    for (const key of keys) await this.tmux('send-keys', ...(key === 'Escape' ? ESCAPE : [key]));
  }

  type(text) {
    return this.tmux('send-keys', '-l', '--', text);
  }

  paste(text) {
    return this.type(`\x1b[200~${text}\x1b[201~`);
  }

  /** On the first line that has this text. Buttons 64 and 65 are the wheel. */
  async click(text, button = 0) {
    await this.sees(text);
    const lines = (await this.screen()).split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    const where = `${button};${lines[y].indexOf(text) + 1};${y + 1}`;
    await this.type(`\x1b[<${where}M${button < 64 ? `\x1b[<${where}m` : ''}`);
  }

  async pid() {
    const shell = (await this.tmux('display', '-p', '#{pane_pid}')).trim();
    return Number((await promisify(execFile)('pgrep', ['-P', shell], this.#options)).stdout);
  }

  async isRestored(exitCode) {
    await this.sees(`exit ${exitCode} icanon`);
    const modes = await this.tmux(
      'display',
      '-p',
      '#{alternate_on}#{mouse_any_flag}#{cursor_flag}',
    );
    expect(modes.trim()).toBe('001');
  }
}

/** In the form that has no second meaning. */
const ESCAPE = ['-l', '\x1b[27u'];
