import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';

const posix = test.skipIf(process.platform === 'win32');

test('with no row chosen, one key opens the session in the top line, and that reads it', async () => {
  const { tab, id } = await onBoard((stage) =>
    stage.inApp('Report', { record: { lastFocusedAt: 1 } }),
  );
  await tab.shows('h1', 'Report has finished.');
  await tab.press('o');
  await expect.poll(() => tab.appLinks()).toEqual([`claude://claude.ai/epitaxy/${id}`]);
  await tab.showsPile('recent', ['Report']);
  await tab.button('Copy link').click();
  await expect.poll(() => tab.clipboard()).toBe(`claude://claude.ai/epitaxy/${id}`);
});

posix('a closed session offers the command that resumes it in its folder', async () => {
  const { tab, id } = await onBoard((stage) =>
    stage.closed('Closed', { cwd: "/work/Ann's $(shop)" }),
  );
  await tab.button('Resume').click();
  await tab.button('Copy the command').click();
  await tab.says('Copied.');
  expect(await tab.clipboard()).toBe(`cd '/work/Ann'\\''s $(shop)' && claude --resume ${id}`);
});

posix('so does one that crashed', async () => {
  const { tab, id, entry } = await onBoard((stage) => stage.working('Crashes'));
  await entry.kill();
  await tab.shows('h1', 'Crashes has stopped.');
  await tab.press('Enter');
  await tab.shows(tab.dialog, `cd /work/shop && claude --resume ${id}`);
});

test('for a terminal that it can’t reach, it says where the session is', async () => {
  const { tab, entry } = await onBoard((stage) => stage.waiting('Asks'));
  await tab.press('j', 'Enter');
  await tab.shows(
    tab.dialog,
    new RegExp(`can’t bring to the front.*process ${entry.pid}\n/work/shop`),
  );
});

/** VS Code can't run here, so a script in its place notes what it was asked. */
const inVsCode = (flags) =>
  onBoard(
    (stage, home) => {
      chmodSync(home.write('bin/code', '#!/bin/sh\nprintf "%s\\n" "$@" >> "$HOME/asked"\n'), 0o755);
      home.write('asked', '');
      stage.waiting('Asks', { cwd: '/work/my shop; ls', entry: { entrypoint: 'claude-vscode' } });
    },
    { flags, env: (home) => ({ PATH: home.path('bin') + delimiter + home.env.PATH }) },
  );

posix('a VS Code session has its window raised', async () => {
  const { tab, home } = await inVsCode([]);
  await tab.press('o');
  await tab.says('Switched to VS Code.');
  expect(readFileSync(home.path('asked'), 'utf8')).toBe('/work/my shop; ls\n');
});

posix('with --read-only it runs nothing, and offers the command', async () => {
  const { tab, home } = await inVsCode(['--read-only']);
  await tab.press('o');
  await tab.shows(tab.dialog, "code '/work/my shop; ls'");
  expect(readFileSync(home.path('asked'), 'utf8')).toBe('');
});
