import { describe, expect, test } from 'vitest';
import { newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { PIXEL } from '../support/pixel.js';
import { ask, begin, STORY } from './story.js';

describe.skipIf(NO_TMUX)('the web board, with the real Claude Code', STORY, () => {
  test('starts a session from the form, stops it and deletes it', async () => {
    const { home, claude, hub } = await begin();
    home.write('.claude/settings.json', { model: 'sonnet' });
    home.write('.claude/commands/git/ship.md', '---\ndescription: Ships it\n---\nShip');
    const tab = await Tab.open(await newProfile(), hub.link);
    const field = (name) => tab.dialog.getByLabel(name, { exact: true });
    await tab.press('n');
    await tab.shows('#start-model', 'default (settings: sonnet)');
    await tab.page.keyboard.type('/sh');
    await tab.shows('.skills', '/git:ship Ships it');
    await tab.press('Enter');
    expect(await field('Prompt').inputValue()).toBe('/git:ship ');

    const prompt = `${claude.model.script(ask('Which branch?'))} `;
    await field('Prompt').fill(prompt);
    await field('Prompt').evaluate(
      (box, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'shot.png'));
        box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      },
      [...PIXEL],
    );
    await field('Name').fill('Mine');
    await field('Directory').fill('~/shop');
    await field('Worktree').check();
    await tab.button('Start').click();
    await tab.shows('.failure', 'A worktree needs a git repository');
    await tab.press('Escape', 'n');
    expect(await field('Prompt').inputValue()).toBe(`${prompt}[Image #1] `);
    await field('Worktree').uncheck();
    await tab.press('Control+Enter');
    await tab.showsPile('needs-you', ['Mine']);
    await tab.showsCursorOn('Mine');
    expect(JSON.stringify(claude.model.requests)).toContain('"media_type":"image/png"');

    await tab.press('Space');
    for (const [verb, news] of [
      ['Stop', 'Stopped “Mine”.'],
      ['Delete', 'Deleted “Mine”.'],
    ]) {
      await tab.button(verb).click();
      await tab.button(verb, tab.dialog).click();
      await tab.says(news);
    }
    expect((await hub.board()).sessions).toMatchObject([{ jobId: null, section: 'settled' }]);
  });
});
