import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { newProfile, Tab } from '../support/browser.js';
import { Home } from '../support/home.js';

/** Each is reached from the one before, by keyboard alone, and is known by what it shows. */
const TOUR = [
  ['the list, with a guide and picks', ['a', '3', 'h'], '.row .guide'],
  ['the keys', ['Escape', '?'], 'dialog kbd'],
  ['a conversation', ['Escape', '1', 'p'], '.conversation .call'],
  ['the snoozes', ['Escape', 's'], 'dialog .choices'],
  ['the new-session form', ['Escape', 'n'], 'dialog textarea'],
  ['the canvas, with details', ['Escape', 'v', 'Space'], '.panel .facts'],
  [
    'the canvas from afar, filtered',
    ['Escape', '-', '-', '-', '/', 'i', 'n', 'f'],
    '[data-dim=true]',
  ],
  ['the house', ['Escape', 'Escape', 'Escape', 'Escape', 'g', 'h'], '.room .chick'],
  ['the house, with details', ['1', 'Space'], '.outdoors .facts'],
  ['the house, with no match', ['Escape', '/', 'q', 'q'], '.vacant'],
];

const cases = ['en', 'ja'].flatMap((lang) =>
  ['light', 'dark'].flatMap((theme) => [400, 1280].map((width) => [lang, theme, width])),
);

test.each(cases)(
  '%s, %s, %i px: no serious finding, and nothing spills',
  async (lang, theme, width) => {
    const hub = await new Home().hub(['--demo', '--lang', lang]);
    const profile = await newProfile({ viewport: { width, height: 900 } });
    const tab = await Tab.open(profile, `${hub.url}/?days=30&lang=${lang}&theme=${theme}`);

    const { page } = tab;
    const inspect = async (scene) => {
      expect(await violationsIn(page), scene).toEqual([]);
      const spill = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
      expect(await page.locator('html').evaluate(spill), scene).toBeLessThanOrEqual(0);
    };

    for (const [scene, keys, sign] of TOUR) {
      await tab.press(...keys);
      await page.locator(sign).first().waitFor();
      await inspect(scene);
    }

    await tab.press('Escape', 'g', 'r');
    await page.locator('.charts header button').first().click();
    await page.locator('.entry button').first().click();
    await page.locator('.plot .probe').press('End');
    await inspect('the review, with a table, a tooltip and a session unfolded');
  },
  120_000,
);
