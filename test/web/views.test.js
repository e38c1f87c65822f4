import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';

const showsView = (tab, name) => tab.shows('.views [aria-pressed=true]', name);
const sessions = (stage) => ({ asking: stage.waiting('Asking') });

test.each([
  ['sessions', 1280, sessions],
  ['sessions', 400, sessions],
  ['no sessions', 1280, () => {}],
  ['no sessions', 400, () => {}],
])('with %s, at %i px, each view leads to the next', async (_, width, arrange) => {
  const { tab, page } = await onBoard(arrange, { viewport: { width, height: 800 } });
  for (const [name, sign] of [
    ['Canvas', '.canvas, .blank'],
    ['House', '.town'],
    ['Review', '[data-screen=review]'],
    ['List', '.list, .blank'],
  ]) {
    await tab.button(name, page.locator('.views')).click();
    await showsView(tab, name);
    await page.locator(sign).waitFor();
  }
});

test.each([400, 1000, 1600])('at %i px, the header stays put from view to view', async (width) => {
  const { tab, page } = await onBoard(sessions, { viewport: { width, height: 800 } });
  const corners = () =>
    page
      .locator('.views button, .top-line h1, .top-line .button')
      .evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x, y]),
      );
  const inList = await corners();
  for (const name of ['Canvas', 'House', 'Review']) {
    await tab.press('g', name[0].toLowerCase());
    await showsView(tab, name);
    expect(await corners(), name).toEqual(inList);
  }
});

test('g goes to any view, and v to the list or the canvas', async () => {
  const { tab } = await onBoard(sessions);
  for (const [keys, name] of [
    ['gh', 'House'],
    ['gr', 'Review'],
    ['v', 'List'],
    ['v', 'Canvas'],
    ['gh', 'House'],
  ]) {
    await tab.press(...keys);
    await showsView(tab, name);
  }
  await tab.reload();
  await showsView(tab, 'House');
});

test('the review leaves sessions alone, and the arrows, Enter and Space to its charts', async () => {
  const { tab, page, hub, asking } = await onBoard(sessions);
  await tab.press('j', 'g', 'r');
  await showsView(tab, 'Review');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await tab.press(...'jktesp1/', 'Enter', 'Space', 'ArrowDown', 'ArrowLeft', 'Escape', '?');
  expect(await page.evaluate(() => window.taken)).toEqual(['?']);
  await tab.shows(tab.dialog.locator('h3'), /^The page$/);
  expect(await hub.session(asking.id)).toMatchObject({ pinned: false, pile: 'needs-you' });

  await tab.press('Escape');
  await page.locator('.top-line h1 button').click();
  await tab.shows('.row .details', 'Needs permission');
});
