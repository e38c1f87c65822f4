import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { crowd, HOUSE, isInView, PHONE, roomOf, TITLES } from '../support/house.js';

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

test('a room that is dropped after a scroll lands under the pointer', async () => {
  const titles = TITLES.slice(0, 16).sort((a, b) => a.localeCompare(b));
  const { tab, page } = await onBoard(
    (stage) => crowd(stage, titles, () => ({ project: 'shop' })),
    {
      ...PHONE,
      hasTouch: false,
    },
  );
  await carry(page, roomOf(tab, titles[0]), roomOf(tab, titles[1]));
  await tab.showsTitles('[data-drag=target]', [titles[1]]);
  await page.mouse.wheel(0, 3 * (await roomOf(tab, titles[1]).boundingBox()).height);
  await tab.showsTitles('[data-drag=target]', [titles[7]]);
  await page.mouse.up();
  await tab.showsTitles('.room', [...titles.slice(1, 8), titles[0], ...titles.slice(8)]);
});

test('the opposite arrow takes back any move, and a run of them', async () => {
  const { tab, page } = await onBoard(
    (stage) => crowd(stage, [...'ABCDEFGHIJ'], (at) => ({ project: 'aaaaabbbcd'[at] })),
    { ...HOUSE, viewport: { width: 900, height: 900 }, reducedMotion: 'reduce' },
  );
  await tab.showsTitles('.room', [...'ABCDEFGHIJ']);
  const order = async () => (await page.locator('.room .title').allTextContents()).join('');
  const OPPOSITE = { Left: 'Right', Right: 'Left', Up: 'Down', Down: 'Up' };
  const runs = [['Left'], ['Right'], ['Up'], ['Down'], ['Down', 'Right', 'Right', 'Up']];
  let moves = 0;
  for (const title of 'ABCDEFGHIJ') {
    await tab.press('j');
    await tab.showsCursorOn(title);
    for (const run of runs) {
      const made = [];
      for (const way of run) {
        const before = await order();
        await tab.press(`Shift+Arrow${way}`);
        if ((await order()) !== before) made.unshift({ way, before });
      }
      for (const { way, before } of made) {
        await tab.press(`Shift+Arrow${OPPOSITE[way]}`);
        expect(await order(), `${title}, ${way}`).toBe(before);
      }
      moves += made.length;
    }
  }
  expect(moves).toBeGreaterThan(40);
});

test.each([
  ['phone', PHONE.viewport, 'down'],
  ['tablet', { width: 1024, height: 640 }, 'right'],
])('on a %s, the room and the buttons that move it stay in view', async (_, viewport, way) => {
  const { tab, page } = await onBoard(
    (stage) => crowd(stage, [...'ABCDEFGHIJKLMN'], () => ({ project: 'shop' })),
    { ...PHONE, viewport },
  );
  const [room, button] = [roomOf(tab, 'A'), tab.button(`Move ${way}`)];
  await room.tap();
  for (let moves = 0; moves < 4; moves += 1) {
    const before = await room.getAttribute('style');
    await expect.poll(() => isInView(button)).toBe(true);
    await button.tap();
    await expect.poll(() => room.getAttribute('style')).not.toBe(before);
    await expect.poll(() => isInView(room)).toBe(true);
  }
  expect(await page.locator('.panel').count()).toBe(1);
});

test('the order that 0.2.0 stored holds, also for a project whose name has changed', async () => {
  const { tab, page, ids } = await onBoard((stage) => {
    stage.working('A', { project: 'blog' });
    return { ids: [...'BC'].map((title) => stage.finished(title).id) };
  });
  await page.evaluate(
    (order) => localStorage.setItem('rookery.house-order', JSON.stringify(order)),
    { projects: ['work/shop', 'blog'], ids: ids.toReversed() },
  );
  await tab.reload();
  await tab.press('g', 'h');
  await tab.showsTitles('.room', [...'CBA']);
});

test('a room is kept through /clear under a moving pointer, and the old session may come back', async () => {
  const { tab, page, stage, home, first } = await onBoard((on) => {
    on.finished('B');
    return { first: on.failed('A') };
  }, WIDE);
  await tab.showsTitles('.room', [...'AB']);
  await page.mouse.move(700, 450, { steps: 2 });
  first.entry.update({ sessionId: stage.closed('Z', { minutes: 0 }).id });
  await tab.showsTitles('.room', [...'ZB']);
  await page.mouse.move(0, 0);
  home.register(first.id);
  await tab.showsTitles('.room', [...'ZBA']);
});
