// The cursor stays in view, in a list that is many windows long.
import { describe, expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';

const LONG = 'Move the checkout to the new payment provider, and retire the old webhooks';

function longList(stage) {
  const working = stage.working('Working');
  for (let n = 1; n <= 40; n += 1) {
    const record = { lastFocusedAt: 1 };
    stage.inApp(`Unread ${n}`, { days: n / 100, record });
  }
  for (let n = 1; n <= 70; n += 1) stage.closed(`Run ${n}`, { minutes: n });
  for (let n = 1; n <= 30; n += 1) stage.inApp(`Old ${n}`, { days: 40 + n });
  stage.inApp(LONG, { days: 80 });
  return { working };
}

describe.each([1280, 400])('at %i px', (width) => {
  const open = () => onBoard(longList, { viewport: { width, height: 800 } });

  test('it is in view after a filter, a pin, an undo and a wake', async () => {
    const { tab, page } = await open();
    await page.getByRole('searchbox').fill('run 45');
    await tab.press('Enter', 'Escape');
    await tab.shows('.matches', /^$/);
    await tab.showsInView('Run 45');

    await tab.press('t');
    await tab.shows('#pile-recent .title', /^Run 45/);
    await tab.showsInView('Run 45');
    await tab.press('1', 'ControlOrMeta+z');
    await tab.shows('#pile-recent .title', /^Run 1\n/);
    await tab.showsInView('Run 45');

    await tab.press('6', 'j', 'u');
    await tab.shows('#pile-recent .title', 'Old 2');
    await tab.showsInView('Old 2');
  });

  test('a digit lands on its pile, and neither the toast nor the bar covers the row', async () => {
    const { tab, page } = await open();
    await tab.press('6');
    await tab.showsInView('Old 1');
    expect((await page.locator('#pile-archive').boundingBox()).y).toBeCloseTo(8, -1);

    await tab.press(...Array(30).fill('j'), 't');
    await tab.shows('#pile-archive .title', /^Move the checkout/);
    await tab.showsInView(LONG);
    await tab.press('x', ...Array(15).fill('j'));
    await tab.showsInView('Old 15');
    const row = await tab.session('Old 15').boundingBox();
    expect(row.y + row.height).toBeLessThan((await page.locator('.pick-bar').boundingBox()).y);
  });
});

test('it follows its session, unless the user has scrolled away from it', async () => {
  const { tab, page, working, hub } = await onBoard(longList);
  await tab.press('4');
  await tab.showsInView('Working');
  working.ask();
  await tab.showsPile('needs-you', ['Working']);
  await tab.showsInView('Working');

  await page.mouse.wheel(0, 4000);
  await tab.showsInView('Working', false);
  working.entry.update({ status: 'busy' });
  await tab.showsPile('working', ['Working']);
  await tab.showsInView('Working', false);

  await tab.press('e');
  await tab.says('It was out of view');
  await tab.showsInView('Working');
  expect((await hub.session(working.id)).archive).toBe(null);
  await tab.press('e');
  await tab.says('Settled “Working”.');
});

test('an undo takes it back to its session', async () => {
  const { tab } = await onBoard(longList);
  await tab.press('3', 'e');
  await tab.says('Settled “Unread 1”.');
  await tab.press('6', 'ControlOrMeta+z');
  await tab.says('Undone. “Unread 1” is no longer settled.');
  await tab.showsFocusOn('Unread 1');
  await tab.showsInView('Unread 1');
});

test('a click anywhere on a row puts it there', async () => {
  const { tab } = await onBoard(longList);
  await tab.press('j');
  await tab.session('Unread 3').locator('.time').click();
  await tab.press('e');
  await tab.says('Settled “Unread 3”.');
});
