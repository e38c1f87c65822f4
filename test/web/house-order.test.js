import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { HOUSE, roomOf } from '../support/house.js';

const sessions = (stage) => {
  stage.working('A', { project: 'blog' });
  for (const title of 'BC') stage.finished(title);
};
/** Low enough for one floor, so that the order reads from left to right. */
const WIDE = { ...HOUSE, viewport: { width: 1400, height: 640 } };

async function carry({ mouse }, from, to) {
  const middleOf = async (element) => {
    const { x, y, width, height } = await element.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 4 });
}

test('rooms and houses are dragged into order, which lasts', async () => {
  const { tab, page, stage } = await onBoard(sessions, WIDE);
  await carry(page, roomOf(tab, 'C'), roomOf(tab, 'B'));
  await tab.showsTitles('[data-drag=target]', ['B']);
  await page.mouse.up();
  await tab.showsTitles('.room', [...'ACB']);
  expect(await page.locator('.panel').count()).toBe(0);

  await carry(page, page.locator('[data-project=shop] .roof'), roomOf(tab, 'A'));
  await page.mouse.up();
  await tab.showsTitles('.room', [...'CBA']);

  await carry(page, roomOf(tab, 'A'), roomOf(tab, 'B'));
  await tab.showsTitles('[data-drag=target]', [...'CB']);
  await tab.press('Escape');
  await page.mouse.up();
  await page.mouse.move(0, 0);

  stage.working('Added');
  await tab.showsTitles('.room', ['C', 'B', 'Added', 'A']);
  await tab.reload();
  await tab.showsTitles('.room', ['C', 'B', 'Added', 'A']);
});

test('keys and buttons move them too, and the focus goes along', async () => {
  const { tab } = await onBoard(sessions, WIDE);
  await tab.showsTitles('.room', [...'ABC']);
  await tab.press('j', 'j', 'j', 'Shift+ArrowLeft');
  await tab.showsTitles('.room', [...'ACB']);
  await tab.press('Shift+ArrowLeft');
  await tab.showsTitles('.room', [...'CBA']);
  await tab.showsFocusOn('C');
  await tab.press('Shift+ArrowLeft');
  await tab.says('no room that way');

  await tab.press('Space');
  await tab.button('Move right').click();
  await tab.showsTitles('.room', [...'BCA']);
});

test('no room shifts under a moving pointer', async () => {
  const { tab, page, stage } = await onBoard(sessions, {
    ...WIDE,
    prepare: (context) => context.clock.install(),
  });
  await tab.showsTitles('.room', [...'ABC']);
  await page.clock.pauseAt(Date.now() + 5000);
  await page.mouse.move(700, 450, { steps: 2 });
  stage.waiting('D');
  await tab.shows('h1', 'D needs you.');
  await tab.showsTitles('.room', [...'ABC']);
  await page.mouse.move(0, 0);
  await tab.showsTitles('.room', [...'ABCD']);
});
