import { delimiter, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { STORY } from '../live/story.js';
import { NO_TMUX } from '../support/claude.js';
import { hasDisplay, startDisplay } from '../support/display.js';
import { ZELLIJ } from '../support/programs.js';
import { until } from '../support/until.js';
import { sitDown } from './desk.js';

const CLAUDE = 'Claude Code v';
const hasKitty = hasDisplay && ['kitty', 'openbox', 'xdotool', 'wmctrl'].every(findProgram);

describe.skipIf(NO_TMUX)(
  'a closed session is resumed in a new window, and found there again',
  STORY,
  () => {
    test.skipIf(!ZELLIJ)('in zellij', async () => {
      const { home, env, run, rookery, openTerminal, sees, lacks, isResumedOnce } = await sitDown();
      env.PATH += delimiter + dirname(ZELLIJ);
      home.write(
        '.config/zellij/config.kdl',
        'show_startup_tips false\nshow_release_notes false\n',
      );
      home.beforeRemoval(() => run(ZELLIJ, 'kill-session', 'work').catch(() => {}));
      const act = (...args) => run(ZELLIJ, '--session', 'work', 'action', ...args);
      await openTerminal(ZELLIJ, '--session', 'work');
      await sees('Pane #1');

      expect(await rookery('go', 'old')).toMatch('Switched to Zellij.');
      await sees(CLAUDE);
      await isResumedOnce();
      await act('new-pane', '--name', 'Beside');
      await sees('Beside');
      await act('go-to-tab', '1');
      await lacks('Beside');
      expect(await rookery('go', 'old')).toMatch('Switched to Zellij.');
      expect(await act('list-clients')).toMatch('--resume');
      expect(await act('query-tab-names')).toBe('Tab #1\nOld #W work;');
    });

    test.skipIf(!findProgram('screen'))('in screen', async () => {
      const { home, run, rookery, openTerminal, press, sees, lacks, isResumedOnce } =
        await sitDown();
      home.beforeRemoval(() => run('screen', '-S', 'work', '-X', 'quit').catch(() => {}));
      await openTerminal('screen', '-U', '-S', 'work', 'sh', '-c', 'echo Ready; cat');
      await sees('Ready');

      expect(await rookery('go', 'old')).toMatch('Switched to screen.');
      await sees(CLAUDE);
      await isResumedOnce();
      await press('C-a', '0');
      await lacks(CLAUDE);
      expect(await rookery('go', 'old')).toMatch('Switched to screen.');
      await sees(CLAUDE);

      await run('screen', '-d', 'work');
      await expect.poll(() => rookery('go', 'old')).toMatch(/screen -r \d+\.work -p 1/);
    });

    test.skipIf(!hasKitty).each([
      ['with remote control', ['-o', 'allow_remote_control=yes', '-o', 'listen_on=unix:$HOME/k']],
      ['without', []],
    ])('in kitty, %s', async (_, flags) => {
      const { home, env, run, rookery, isResumedOnce } = await sitDown();
      Object.assign(env, await startDisplay(home));
      home.spawn('openbox', [], env);
      await until(() => run('xdotool', 'get_desktop'));
      const inFront = () => run('xdotool', 'getactivewindow', 'getwindowname');
      const openKitty = async (title, ...options) => {
        home.spawn('kitty', [...options, 'sh', '-c', `printf '\\033]2;${title}\\a'; cat`], env);
        await expect.poll(inFront).toBe(title);
      };
      await openKitty('First', ...flags);

      expect(await rookery('go', 'old')).toMatch('Switched to kitty.');
      await isResumedOnce();
      await expect.poll(inFront).toMatch('Old');
      if (flags.length > 0) {
        await run('xdotool', 'key', 'ctrl+shift+Left');
        await expect.poll(inFront).toBe('First');
      }
      await openKitty('In the way');
      expect(await rookery('go', 'old')).toMatch('Switched to kitty.');
      await expect.poll(inFront).toMatch('Old');
    });
  },
);
