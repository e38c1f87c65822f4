import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { crowd, HOUSE, isInView, PHONE, roomOf, showsMood, TITLES } from '../support/house.js';
import * as r from '../support/records.js';

const STILL = { ...HOUSE, reducedMotion: 'reduce' };

test.each(['en', 'ja'])(
  'no tag covers a call or a title, in any size of room (%s)',
  async (lang) => {
    const at = r.secondsAgo(5);
    const records = [
      r.call(at, 'TodoWrite', { todos: [{ status: 'pending', content: 'x' }] }),
      ...r.backgroundAgent(at, 'agent'),
      ...r.backgroundShell(at, 'sh'),
      r.call(at, 'Bash', { command: 'ls' }, { tokens: 900_000 }),
    ];
    const { tab, page } = await onBoard(
      (stage) => {
        crowd(stage, TITLES.slice(1, 40));
        stage.waiting(TITLES[40], { project: 'p0', records });
      },
      { ...STILL, query: `?view=house&lang=${lang}` },
    );
    const faultsOf = (room) => {
      const boxOf = (selector) => room.querySelector(selector).getBoundingClientRect();
      const [cry, scene, plate] = ['.cry', '.scene', '.plate'].map(boxOf);
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const tags = [...room.querySelectorAll('.tags > *')].map((tag) =>
        tag.getBoundingClientRect(),
      );
      return {
        isCut: cry.top < scene.top || cry.right > scene.right,
        isCovered: tags.some((tag) => meet(tag, cry) || meet(tag, plate)),
        hasTags: tags.some((tag) => meet(tag, scene)),
      };
    };
    const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));
    for (const [width, height] of [
      [1280, 800],
      [1100, 900],
      [1440, 900],
      [400, 740],
      [2560, 1600],
    ]) {
      await page.setViewportSize({ width, height });
      // The first frame measures the window, and the second has the new plan.
      await nextFrame();
      await nextFrame();
      const faults = await roomOf(tab, TITLES[40]).evaluate(faultsOf);
      expect(faults, `${width} px`).toEqual({ isCut: false, isCovered: false, hasTags: true });
    }
  },
);

test('a sign points to the rooms that call from out of view, and leads there', async () => {
  const { tab, page, first, last } = await onBoard(
    (stage) => {
      crowd(stage, TITLES.slice(2));
      stage.waiting('Middle', { project: 'p3' });
      return {
        first: stage.working('First', { project: 'a' }),
        last: stage.waiting('Last', { project: 'z' }),
      };
    },
    { ...PHONE, ...STILL },
  );
  await tab.button('2 need you below').tap();
  await tab.showsCursorOn('Middle');
  await expect.poll(() => isInView(roomOf(tab, 'Middle'))).toBe(true);
  await tab.button('1 needs you below').tap();
  await expect.poll(() => isInView(roomOf(tab, 'Last'))).toBe(true);
  await tab.shows('.signpost', /^↑1 needs you above$/);
  first.ask();
  await tab.shows('.signpost', /^↑2 need you above$/);
  last.entry.update({ status: 'busy' });
  await page.getByLabel('Filter').fill('Middle');
  await tab.shows('.signpost', /^$/);
});

test('an automated run has a room only while it waits', async () => {
  const { tab, stage } = await onBoard((on) => on.finished('Mine'), HOUSE);
  await tab.showsTitles('.room', ['Mine']);
  const run = stage.working('Script', { entry: { entrypoint: 'sdk-cli' } });
  await tab.shows('.rail', /Working\s*1/);
  await tab.showsTitles('.room', ['Mine']);
  run.ask();
  await showsMood(tab, 'Script', 'calling');
  run.entry.update({ status: 'busy' });
  await tab.showsTitles('.room', ['Mine']);
});

test('an ordinary title is read whole in its room, and any title on hover', async () => {
  const long = `${'とても長い題名'.repeat(8)}終`;
  const { tab, page } = await onBoard((stage) => crowd(stage, [...TITLES, long]), STILL);
  const cut = () =>
    page
      .locator('.room .title .clip')
      .evaluateAll((all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight)
          .map((one) => one.textContent),
      );
  for (const viewport of [{ width: 1280, height: 800 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await expect.poll(cut).toContain(long);
    // How many fit depends on the system's font.
    await expect.poll(async () => (await cut()).length).toBeLessThan(12);
  }
  await roomOf(tab, long).hover();
  expect(await page.locator('.room [title]:hover').getAttribute('title')).toBe(long);
});
