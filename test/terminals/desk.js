// A user with the real Claude Code, a closed session and a background one, and no terminal open yet.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { Claude } from '../support/claude.js';
import { Home } from '../support/home.js';
import { Stage } from '../support/stage.js';

/** Each of tmux, screen and kitty reads some of this as its own syntax. */
const FOLDER = 'a #S $HOME ^C;';

export async function sitDown() {
  const home = new Home();
  const claude = await Claude.setUp(home);
  const cwd = home.path('shop', FOLDER);
  mkdirSync(cwd);
  const closed = new Stage(home).closed('Old #W work;', { cwd });
  // A socket's path has to be short.
  const env = { ...claude.env, ZELLIJ_SOCKET_DIR: home.path('z'), SCREENDIR: home.path('s') };
  const run = async (program, ...args) =>
    (await promisify(execFile)(program, args, { env, cwd: home.dir })).stdout.trim();
  const outer = (...args) => run('tmux', '-u', '-f', '/dev/null', '-L', 'outer', ...args);
  home.beforeRemoval(() => outer('kill-server').catch(() => {}));

  return {
    ...{ home, claude, env, closed, cwd, run },
    rookery: async (...args) => {
      const { stdout, stderr } = await home.run(args, env);
      return stdout + stderr;
    },
    /** A tmux server of its own stands in for the terminal in which the user runs this. */
    openTerminal: (...words) =>
      outer(
        'new-session',
        '-d',
        '-x',
        '140',
        '-y',
        '50',
        'env',
        '-u',
        'TMUX',
        '-u',
        'TMUX_PANE',
        ...words,
      ),
    press: (...keys) => outer('send-keys', ...keys),
    sees: (wanted) => expect.poll(() => outer('capture-pane', '-p')).toMatch(wanted),
    lacks: (unwanted) => expect.poll(() => outer('capture-pane', '-p')).not.toMatch(unwanted),
    /** Waits for exactly one Claude Code to run the closed session, in its folder. */
    isResumedOnce: async () => {
      const entries = () =>
        readdirSync(home.path('.claude', 'sessions'))
          .filter((name) => name.endsWith('.json'))
          .map((name) => JSON.parse(readFileSync(home.path('.claude', 'sessions', name), 'utf8')))
          .filter(({ sessionId }) => sessionId === closed.id);
      await expect.poll(entries).toMatchObject([{ cwd }]);
    },
  };
}
