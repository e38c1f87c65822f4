import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onBoard, Tab } from '../support/browser.js';

const some = (stage) => ({
  asks: stage.waiting('Asks'),
  closed: stage.closed('Closed', { project: 'docs' }),
});
const screenOf = (tab) => tab.page.locator('.app').getAttribute('data-screen');

test('the language follows the browser, then the address, then the button', async () => {
  const { tab, page, hub } = await onBoard(some, { locale: 'ja-JP' });
  await tab.shows('h1', 'Asks が対応を待っています');
  expect(await page.locator('html').getAttribute('lang')).toBe('ja');
  await page.goto(`${hub.url}/?lang=en`);
  await tab.shows('h1', 'Asks needs you.');
  await tab.button('日本語').click();
  await tab.button('English').click();
  await tab.reload();
  expect(page.url()).toBe(`${hub.url}/`);
  await tab.shows('h1', 'Asks needs you.');
});

test.each([
  ['dark', '', 'rgb(18, 17, 16)'],
  ['dark', '?theme=light', 'rgb(247, 244, 237)'],
  ['light', '?theme=dark', 'rgb(18, 17, 16)'],
])('on a %s system, %j gives paper of %s', async (colorScheme, query, paper) => {
  const { page } = await onBoard(some, { colorScheme, query });
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(paper);
});

test('the view is remembered, unless it came from the address', async () => {
  const { tab, context, hub } = await onBoard(some, { query: '?view=canvas' });
  expect(await screenOf(tab)).toBe('canvas');
  const other = await Tab.open(context, hub.url);
  expect(await screenOf(other)).toBe('list');
  await other.press('g', 'c');
  await other.reload();
  expect(await screenOf(other)).toBe('canvas');
  await other.press('v');
  expect([await screenOf(other), await screenOf(tab)]).toEqual(['list', 'canvas']);
});

test('with single-letter keys off, Enter, Space and the arrows still work', async () => {
  const { tab, page } = await onBoard(some);
  await tab.press('?');
  await tab.shows(tab.dialog, 'Pin or unpin');
  await page.getByLabel('Single-letter keys').uncheck();
  await tab.reload();
  await tab.press('v', 'j', 'ArrowDown', 'e', 'Space');
  await tab.showsTitles('.row:has(.details)', ['Asks']);
  await tab.press('Enter');
  await tab.shows(tab.dialog, 'terminal');
  await tab.showsPile('needs-you', ['Asks']);
});

test('a closed group is remembered while its project is on the board', async () => {
  const { tab, closed } = await onBoard(some);
  await tab.button('docs 1').click();
  await tab.reload();
  expect(await tab.button('docs 1').getAttribute('aria-expanded')).toBe('false');
  rmSync(closed.path);
  await expect.poll(() => tab.stored('folds')).toEqual([]);
});

test('a sheet’s place is kept for 7 days after its project has left', async () => {
  const { tab, page, closed } = await onBoard(some, {
    query: '?view=canvas',
    prepare: (context) => context.clock.install(),
  });
  const places = async () => Object.fromEntries(await tab.stored('places'));
  await page.locator('[data-sheet=docs]').press('Shift+ArrowRight');
  rmSync(closed.path);
  await expect.poll(places).toMatchObject({ docs: { x: 768, leftAt: expect.any(Number) } });

  const DAY = 86_400_000;
  await page.clock.fastForward(6 * DAY);
  expect(await places()).toHaveProperty('docs');
  await page.clock.fastForward(2 * DAY);
  await expect.poll(places).toEqual({ shop: { x: 0, y: 0 } });
});

test('damaged or blocked storage costs the choices, not the board', async () => {
  const damage = () => {
    if (location.protocol !== 'http:') return;
    for (const name of ['folds', 'places', 'view']) localStorage[`rookery.${name}`] = '{"a":';
  };
  const block = () => Object.defineProperty(window, 'localStorage', { get: () => null.blocked });
  for (const script of [damage, block]) {
    const { tab } = await onBoard(some, { prepare: (context) => context.addInitScript(script) });
    await tab.button('docs 1').click();
    await tab.showsTitles('.list', ['Asks']);
  }
});
