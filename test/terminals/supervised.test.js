import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { supervised } from '../../src/system/terminal/supervised.ts';
import { NO_TMUX } from '../support/claude.js';
import { Home } from '../support/home.js';

// `/bin/sh` is bash on macOS and Fedora.
test.skipIf(NO_TMUX).each([['/bin/sh'], ['bash', '--posix']])(
  'in %s, a window outlasts Ctrl+Z and shows a failure until Enter',
  async (...shell) => {
    const home = new Home();
    const tmux = async (...args) =>
      (await promisify(execFile)('tmux', ['-f', '/dev/null', ...args], { env: home.env })).stdout;
    home.beforeRemoval(() => tmux('kill-server').catch(() => {}));
    const sees = (text) => expect.poll(() => tmux('capture-pane', '-p')).toContain(text);
    const program = `let turns = 0;
      process.on('SIGCONT', () => console.log('Back', ++turns));
      process.stdin.on('data', () => process.exit(3));
      console.log(process.argv[1])`;
    const [, ...words] = supervised([process.execPath, '-e', program, '$HOME `id` *']);
    await tmux('new-session', '-d', 'cat');
    await tmux('new-window', ...shell, ...words);
    await sees('$HOME `id` *');
    for (const turn of [1, 2]) {
      await tmux('send-keys', 'C-z');
      await expect.poll(() => tmux('display', '-p', '#{pane_current_command}')).toMatch(/sh\n/);
      await tmux('send-keys', 'fg', 'Enter');
      await sees(`Back ${turn}`);
    }
    await tmux('send-keys', 'Enter');
    await sees('[exit 3] Enter');
    await tmux('send-keys', 'Enter');
    await expect.poll(() => tmux('display', '-p', '#{session_windows}')).toBe('1\n');
  },
);
