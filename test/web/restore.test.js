import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { beforeCrash } from '../support/cut-off.js';

test.skipIf(NO_TMUX)(
  'the page offers what a crash closed, restores some and drops the rest',
  async () => {
    let scene;
    const arrange = (...given) => (scene = beforeCrash(...given));
    const { tab, page, docs, crash, resumed } = await onBoard(arrange, { env: () => scene.env });
    await crash();
    await tab.shows('.top-line', '3 sessions were open. Restore?');
    await tab.showsPile('unread', ['Docs']);
    await tab.press('B');
    await tab.shows(tab.dialog, /LoginWas waiting for you.*DocsHad finished.*TillWas working/);
    await tab.dialog.getByLabel('Login').uncheck();
    await tab.button('Restore 2').click();
    await tab.shows(tab.dialog, /Restored 1 session.*“Till” can’t be restored/);
    await expect.poll(resumed).toEqual([docs.id]);
    await tab.press('Escape');
    await tab.dialog.waitFor({ state: 'detached' });
    await tab.shows('.top-line', '2 sessions were open');
    await tab.press('B');
    await tab.button('Dismiss').click();
    await expect.poll(() => page.locator('.top-line').textContent()).not.toContain('Restore');
  },
);
