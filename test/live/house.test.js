import { describe, expect, test } from 'vitest';
import { newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { roomOf, showsMood } from '../support/house.js';
import { gate } from '../support/model-stub.js';
import { bash, begin, STORY } from './story.js';

describe.skipIf(NO_TMUX)('the house, with the real Claude Code', STORY, () => {
  test('is right after Esc and after a denial, and sees the session leave', async () => {
    const { claude, hub, slowCommand } = await begin();
    const tab = await Tab.open(await newProfile(), `${hub.url}/?view=house#key=${hub.key}`);
    await tab.shows('.vacant', 'Nobody is home.');
    const terminal = await claude.open('--name', 'Mine');
    const shows = (mood) => showsMood(tab, 'Mine', mood);
    await shows('idle');

    await terminal.prompt(bash('touch first'));
    await shows('calling');
    await terminal.deny();
    await shows('idle');

    await terminal.prompt(slowCommand().step);
    await shows('calling');
    await terminal.approve();
    await shows('working');
    await tab.shows(roomOf(tab, 'Mine'), 'Running sh');
    await terminal.press('Escape');
    await shows('idle');

    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Too late.' });
    await thought.reached;
    await shows('working');
    await terminal.press('Escape');
    await shows('idle');

    // Esc before any output puts the prompt back in the box.
    await terminal.press('C-u');
    await terminal.enter('/exit');
    await tab.shows('[data-mood=leaving] .status', 'Leaving');
    await tab.shows('.vacant', 'Nobody is home.');
  });

  test('/clear keeps the room, in its place, whether or not the page is open', async () => {
    const { claude, hub, shows } = await begin();
    const address = `${hub.url}/?view=house#key=${hub.key}`;
    const tab = await Tab.open(await newProfile(), address);
    const { page } = tab;
    const [first, second] = [await claude.open(), await claude.open()];
    const rooms = () =>
      page.locator('.room').evaluateAll((all) =>
        all.map((one) => ({
          id: one.dataset.id,
          place: [one.style.left, one.style.top],
          furniture: one.querySelector('.scene').style.cssText,
        })),
      );
    await expect.poll(rooms).toHaveLength(2);
    const [left, right] = await rooms();
    const terminal = left.id === first.id ? first : second;
    const clear = async () => {
      const old = terminal.id;
      await terminal.prompt({ text: 'Done.' });
      await shows(old, { pile: 'unread' });
      await terminal.enter('/clear');
      // Enter is repeated until the id changes, in case Claude Code missed one.
      await expect
        .poll(() => terminal.press('Enter').then(() => terminal.id), { interval: 1000 })
        .not.toBe(old);
      await shows(old, { live: false });
    };

    await page.locator('.room .title').first().click();
    await page.evaluate(() => {
      const town = document.querySelector('.town');
      window.counts = new Set();
      const count = () => window.counts.add(town.querySelectorAll('.room').length);
      new MutationObserver(count).observe(town, { subtree: true, childList: true });
    });
    await clear();
    await expect.poll(rooms).toEqual([{ ...left, id: terminal.id }, right]);
    expect(await page.evaluate(() => [...window.counts])).toEqual([2]);
    expect(await page.locator('.room[aria-current]').getAttribute('data-id')).toBe(terminal.id);
    await tab.shows('.panel h2', (await hub.session(terminal.id)).title);

    await page.goto('about:blank');
    await clear();
    await clear();
    await page.goto(address);
    await expect.poll(rooms).toEqual([{ ...left, id: terminal.id }, right]);
  });
});
