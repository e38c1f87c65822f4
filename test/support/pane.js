// An agent's terminal, in a pane of a scratch home's own tmux server.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { until } from './until.js';

const execute = promisify(execFile);

/** Runs a program to its end, and returns what it printed. `place` has its `env` and `cwd`. */
export async function runIn({ env, cwd }, program, args) {
  const running = execute(program, args, { env, cwd });
  running.child.stdin.end();
  return (await running).stdout.trim();
}

export const tmuxIn = (place, ...args) => runIn(place, 'tmux', ['-u', '-f', '/dev/null', ...args]);

/** A server ends with its last session, and drops a client that comes just then. The next starts a new one. */
export const newSession = (tmux, ...args) =>
  tmux('new-session', ...args).catch((error) => {
    if (!error.message.includes('server exited unexpectedly')) throw error;
    return tmux('new-session', ...args);
  });

export class Pane {
  /** Runs the command in a new tmux session. */
  static async open(place, ...command) {
    const options = ['-d', '-x', '140', '-y', '50', '-P', '-F', '#{pane_id} #{pane_pid}'];
    const tmux = (...args) => tmuxIn(place, ...args);
    const [pane, pid] = (await newSession(tmux, ...options, 'env', ...command)).split(' ');
    return new this(place, pane, Number(pid));
  }

  /** The one that someone else has opened with these arguments. */
  static running(place, args) {
    return until(async () => {
      const panes = await tmuxIn(
        place,
        'list-panes',
        '-a',
        '-F',
        '#{pane_id} #{pane_pid} #{pane_start_command}',
      );
      const found = panes.split('\n').find((line) => line.replace(/['"]/g, '').includes(args));
      if (!found) throw new Error(`No pane runs ${args}:\n${panes}`);
      const [pane, pid] = found.split(' ');
      return new this(place, pane, Number(pid));
    });
  }

  constructor(place, pane, pid) {
    Object.assign(this, { place, pane, pid });
  }

  screen() {
    return tmuxIn(this.place, 'capture-pane', '-p', '-t', this.pane);
  }

  sees(wanted, patience) {
    return until(async () => {
      const screen = await this.screen();
      if (!screen.match(wanted)) throw new Error(`The pane doesn't show ${wanted}:\n${screen}`);
    }, patience);
  }

  lacks(unwanted, patience) {
    return until(async () => {
      const screen = await this.screen();
      if (screen.match(unwanted)) throw new Error(`The pane shows ${unwanted}:\n${screen}`);
    }, patience);
  }

  press(...keys) {
    return tmuxIn(this.place, 'send-keys', '-t', this.pane, ...keys);
  }

  /** For what is drawn before it takes keys. */
  async pressWhile(key, shown) {
    await this.sees(shown);
    await until(() => this.press(key).then(() => this.lacks(shown, 1500)));
  }

  /** Types a line, until the screen has it as `typed`. An Enter that comes too soon is taken for part of a paste. */
  async type(line, typed) {
    await until(async () => {
      await this.press('C-u');
      await tmuxIn(this.place, 'set-buffer', line, ';', 'paste-buffer', '-p', '-t', this.pane);
      await this.sees(typed, 3000);
    });
    await this.pressWhile('Enter', typed);
  }

  /** Sends a prompt that the model answers with these steps. */
  prompt(...steps) {
    return this.enter(this.place.model.script(...steps));
  }

  kill() {
    process.kill(this.pid, 'SIGKILL');
  }
}
