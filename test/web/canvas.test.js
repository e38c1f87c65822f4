import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';

const CANVAS = { query: '?view=canvas' };

const projects = (stage) => ({
  long: stage.waiting('Long wait', { project: 'shop', minutes: 9 }),
  below: stage.working('Below', { project: 'shop' }),
  beside: stage.waiting('Beside', { project: 'docs' }),
  third: stage.finished('Third', { project: 'site', tokens: 820_000 }),
  closed: stage.closed('Closed', { project: 'shop' }),
  old: stage.inApp('Old', { project: 'attic', days: 40 }),
});

const cameraOf = (page) =>
  page.locator('.desk').evaluate((desk) => {
    const { a: k, e: x, f: y } = new DOMMatrix(desk.style.transform);
    return { x, y, k };
  });
const placesOn = (page) =>
  page.locator('[data-sheet]').evaluateAll((names) => {
    const cornerOf = ({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop];
    return Object.fromEntries(
      names.map((name) => [name.dataset.sheet, cornerOf(name.closest('.sheet'))]),
    );
  });

async function drag(page, from, across, down) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + across, from.y + down, { steps: 4 });
  await page.mouse.up();
}

test('sheets lie by urgency, and their feet lead to the list', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  expect(await placesOn(page)).toEqual({ shop: [0, 0], docs: [384, 0], site: [768, 0] });
  await tab.showsTitles('.slip', ['Long wait', 'Below', 'Beside', 'Third']);
  await tab.shows('.leftovers', 'attic 1');
  await tab.button('Recent 1', page.locator('.sheet')).click();
  await tab.showsTitles('.row[aria-current]', ['Closed']);
});

test('the three levels show more as they come nearer', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  const slip = tab.session('Long wait');
  await tab.shows(slip, /Needs permission for Bash“Apply the migration”main · terminalOpen$/);
  await tab.press('-');
  await tab.shows(slip, /^Long wait9 minNeeds permission for Bash$/);
  await tab.press('-', '-');
  await tab.shows(slip, /^Long wait$/);
  await tab.shows('#zoom', '50%');
  await tab.press('+', '0');
  expect((await cameraOf(page)).k).toBe(1);
});

test('a narrow window opens near and goes straight to far', async () => {
  const { tab, page } = await onBoard(projects, {
    ...CANVAS,
    viewport: { width: 400, height: 800 },
  });
  expect(await page.locator('.viewport').getAttribute('data-level')).toBe('near');
  await tab.button('Zoom out').click();
  await page.locator('.viewport[data-level=far]').waitFor();
  await tab.button('Fit all').click();
  const { x, width } = await tab.session('Third').boundingBox();
  expect(x + width).toBeLessThan(400);
});

test('dragging, the wheel and the arrows pan; Ctrl and the wheel zoom', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  const camera = () => cameraOf(page);
  await drag(page, { x: 900, y: 700 }, 60, 40);
  await expect.poll(camera).toEqual({ x: 80, y: 60, k: 1 });
  await page.mouse.wheel(30, 100);
  await expect.poll(camera).toEqual({ x: 50, y: -40, k: 1 });
  await tab.press('ArrowUp');
  await expect.poll(camera).toEqual({ x: 50, y: 80, k: 1 });
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await tab.shows('#zoom', '84%');
});

test('a pinch zooms', async () => {
  const { tab, page, context } = await onBoard(projects, { ...CANVAS, hasTouch: true });
  const device = await context.newCDPSession(page);
  const touch = (type, ...xs) =>
    device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 700, id })),
    });
  await touch('touchStart', 600, 1000);
  await touch('touchMove', 700, 900);
  await touch('touchEnd');
  await tab.shows('#zoom', '50%');
});

test('z shows everything, from the list too, and then goes back', async () => {
  const { tab, page } = await onBoard(projects, { viewport: { width: 800, height: 760 } });
  await tab.press('z');
  const all = await cameraOf(page);
  expect(all.k).toBeLessThan(0.7);
  await tab.press('z');
  expect(await cameraOf(page)).toEqual({ x: 20, y: 20, k: 1 });
  await tab.press('f');
  expect(await cameraOf(page)).toEqual(all);
});

test('keys move between slips, and the camera follows', async () => {
  const { tab, page } = await onBoard(projects, {
    ...CANVAS,
    viewport: { width: 800, height: 700 },
  });
  for (const [key, title] of [
    ['j', 'Long wait'],
    ['ArrowDown', 'Below'],
    ['j', 'Beside'],
    ['ArrowLeft', 'Long wait'],
    ['3', 'Third'],
  ]) {
    await tab.press(key);
    await tab.showsFocusOn(title);
  }
  const { x, width } = await tab.session('Third').boundingBox();
  expect(x + width).toBeLessThan(800);
  await tab.press('6');
  await page.locator('.list').waitFor();
  await tab.showsCursorOn('Old');
});

test('the bar holds the details and the guide, and Esc steps back out', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  await page.getByRole('searchbox').fill('wait');
  await tab.press('Enter', 'Space');
  await tab.shows('.panel', /^Long wait.*Live registry/);
  await tab.press('Escape');
  expect(await page.locator('.panel').count()).toBe(0);
  await tab.showsCursorOn('Long wait');
  await tab.press('Escape');
  await tab.showsCursorOn(undefined);
  await tab.press('Escape', '3', 'h');
  await tab.shows('.panel .guide', 'Hand off to a new session');
  await tab.showsFocusOn('Copy and open');
});

test('the filter dims, and moves nothing', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  const before = await placesOn(page);
  await page.getByRole('searchbox').fill('beside');
  await tab.showsTitles('.slip[data-dim=true]', ['Long wait', 'Below', 'Third']);
  expect(await placesOn(page)).toEqual(before);
});

test('a dragged sheet pushes others down and is remembered, until Rearrange', async () => {
  const { tab, page, stage } = await onBoard(projects, CANVAS);
  const name = await page.locator('[data-sheet=site]').boundingBox();
  await drag(page, { x: name.x + 50, y: name.y + 20 }, -370, 0);
  const moved = await placesOn(page);
  expect(moved).toEqual({
    shop: [0, 0],
    site: [384, 0],
    docs: [384, expect.toSatisfy((y) => y > 150)],
  });
  expect(await page.locator('.mover').count()).toBe(0);

  await page.mouse.move(0, 0);
  await tab.reload();
  stage.waiting('Newcomer', { project: 'new', minutes: 30 });
  await expect.poll(() => placesOn(page)).toEqual({ ...moved, new: [768, 0] });

  await tab.button('Rearrange').click();
  await expect
    .poll(() => placesOn(page))
    .toMatchObject({ new: [0, 0], shop: [384, 0], docs: [768, 0] });
});

test('a sheet moves by Shift and the arrows, or by the buttons that its name brings up', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  await page.locator('[data-sheet=site]').focus();
  await tab.press('Shift+ArrowDown', 'Shift+ArrowRight');
  expect((await placesOn(page)).site).toEqual([1152, 64]);
  await tab.press('Enter');
  await tab.button('Move up').click();
  expect((await placesOn(page)).site).toEqual([1152, 0]);
});

test('a large desk draws the slips in sight, and any that the keys reach', async () => {
  const { tab, page } = await onBoard((stage) => {
    for (let n = 1; n <= 200; n += 1) {
      stage.inApp(`Unread ${n}`, { days: n / 100, record: { lastFocusedAt: 1 } });
    }
  }, CANVAS);
  expect(await page.locator('.slip').count()).toBeLessThan(100);
  await tab.press('j', ...Array(40).fill('ArrowDown'));
  await tab.showsFocusOn('Unread 121');
});
