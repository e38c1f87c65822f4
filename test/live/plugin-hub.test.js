import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { bash, STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

describe.skipIf(NO_TMUX)('the plugin and its hub', STORY, () => {
  test('it is opened, restarted and stopped from inside, and then stays down', async () => {
    const { claude, hubPid, open, hub } = await withPlugin();
    const terminal = await open('One');
    const first = hubPid();
    await terminal.enter('/rookery:open');
    await terminal.sees(`${hub.url}/#code=`);

    const board = (action) => ({ tool: 'mcp__rookery__board', input: { action } });
    await terminal.prompt(board('restart'), { text: 'Restarted.' });
    await terminal.approve();
    await terminal.sees('Restarted.');
    expect(hubPid()).toSatisfy((pid) => pid && pid !== first);
    await terminal.prompt(board('open'), { text: 'Opened.' });
    await terminal.approve();
    await terminal.sees('Opened.');
    const heard = JSON.stringify(claude.model.requests);
    expect([heard.includes(hub.url), heard.includes('#code=')]).toEqual([true, false]);

    await terminal.enter('/rookery stop');
    await terminal.sees('Stopped.');
    await terminal.enter('/reload-plugins');
    await terminal.sees('Reloaded');
    await terminal.prompt({ text: 'Still here.' });
    await terminal.sees('Still here.');
    await terminal.enter('/rookery');
    await terminal.sees('The hub is not running');
    expect(hubPid()).toBeUndefined();

    await open('Two');
    await terminal.sees('You are here: One');
  });

  test.each(['SIGSTOP', 'SIGKILL'])(
    'after %s, a session goes on and shows no error',
    async (signal) => {
      const { home, hubPid, open, requestOf } = await withPlugin('--allow-answers');
      const log = home.path('debug.log');
      const terminal = await open('One', '--debug-file', log);
      await terminal.prompt(bash('touch first'), { text: 'First done.' });
      await requestOf(terminal, 'permission');
      process.kill(hubPid(), signal);
      await terminal.sees('Do you want to proceed?');
      expect(existsSync(home.path('shop/first'))).toBe(false);
      await terminal.approve();
      await terminal.sees('First done.');

      await terminal.prompt(bash('touch second'), { text: 'Second done.' });
      await terminal.approve();
      await terminal.sees('Second done.');
      expect(await terminal.screen()).not.toMatch(/error|hook|rookery/i);
      expect(readFileSync(log, 'utf8')).not.toMatch(
        /rookery.*(skipped: (?!server)|threw|lingering)/,
      );
    },
  );
});
