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
  await tab.shows(slip, /Needs permission for Bash.*“Apply the migration”main · terminalOpen$/);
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

  await tab.button('Undo').click();
  await tab.says('The sheets are back where you put them.');
  expect(await placesOn(page)).toEqual({ ...moved, new: [768, 0] });
});

test('a sheet stays left of and above the others, and Esc cancels a drag', async () => {
  const { tab, page } = await onBoard(projects, CANVAS);
  await drag(page, { x: 900, y: 700 }, 450, 200);
  const before = await placesOn(page);
  const name = page.locator('[data-sheet=docs]');
  const { x, y } = await name.boundingBox();
  await page.mouse.move(x + 50, y + 20);
  await page.mouse.down();
  await page.mouse.move(x - 300, y + 100, { steps: 3 });
  await tab.press('Escape');
  await page.mouse.move(x - 310, y + 100);
  await page.mouse.up();
  expect(await placesOn(page)).toEqual(before);

  await drag(page, { x: x + 50, y: y + 20 }, -830, -150);
  expect(await name.boundingBox()).toMatchObject({ x: x - 830, y: y - 150 });
  await tab.reload();
  expect(await placesOn(page)).toEqual({ ...before, docs: [-446, -150] });
  await tab.showsInView('Long wait');
});

test('places stored by 0.2.0 still hold, and a move there and back leaves no hole', async () => {
  const stored = { shop: [0, 40], docs: [384, 0], site: [768, 100] };
  const places = Object.entries(stored).map(([project, [x, y]]) => [project, { x, y }]);
  const { tab, page } = await onBoard(projects, CANVAS);
  await page.evaluate(
    (text) => localStorage.setItem('rookery.places', text),
    JSON.stringify(places),
  );
  await tab.reload();
  expect(await placesOn(page)).toEqual(stored);
  await page.locator('[data-sheet=shop]').focus();
  await tab.press('Shift+ArrowRight');
  expect((await placesOn(page)).docs[1]).toBeGreaterThan(300);
  await tab.press('Shift+ArrowLeft');
  expect(await placesOn(page)).toEqual(stored);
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
  expect(await tab.session('Unread 200').count()).toBe(0);
  await tab.press('j', ...Array(20).fill('ArrowDown'), ...Array(12).fill('j'));
  await tab.showsFocusOn('Unread 200');
});

const eighty = (projectOf) => (stage) => {
  for (let n = 1; n <= 80; n += 1) {
    const record = { lastFocusedAt: 1 };
    stage.inApp(`Unread ${n}`, { project: projectOf(n), days: n / 100, record });
  }
  stage.closed('Closed');
};

test.each([
  ['one project', () => 'shop'],
  ['six projects', (n) => `project-${n % 6}`],
])('Fit all shows 80 sessions of %s, across the window', async (_, projectOf) => {
  const { tab, page } = await onBoard(eighty(projectOf), CANVAS);
  for (const size of [
    { width: 1280, height: 900 },
    { width: 400, height: 800 },
  ]) {
    await page.setViewportSize(size);
    const measure = async () => {
      await tab.button('Fit all').click();
      return page.locator('.viewport').evaluate((viewport) => {
        const frame = viewport.getBoundingClientRect();
        const slips = [...viewport.querySelectorAll('.slip')].map((s) => s.getBoundingClientRect());
        const isInside = ({ left, top, right, bottom }) =>
          left >= frame.left && top >= frame.top && right <= frame.right && bottom <= frame.bottom;
        const across = Math.max(...slips.map((s) => s.right)) - Math.min(...slips.map((s) => s.x));
        return { inside: slips.filter(isInside).length, isWide: across > 0.7 * frame.width };
      });
    };
    await expect.poll(measure).toEqual({ inside: 80, isWide: true });
  }
});

test('Enter in the filter goes to a match that is out of view, or has no slip', async () => {
  const { tab, page } = await onBoard(
    eighty(() => 'shop'),
    CANVAS,
  );
  await page.getByRole('searchbox').fill('unread 80');
  await tab.press('Enter');
  await tab.showsInView('Unread 80');
  await page.getByRole('searchbox').fill('closed');
  await tab.shows('.matches', 'Show 1 in the list');
  await tab.press('Enter');
  await tab.showsTitles('.row[aria-current]', ['Closed']);
});

test('a click on a slip chooses it, and it stays in view when its details open', async () => {
  const { tab } = await onBoard((stage) => {
    for (let n = 1; n <= 5; n += 1) stage.finished(`Done ${n}`, { minutes: n });
  }, CANVAS);
  await tab.press('j');
  await tab.session('Done 2').click({ position: { x: 15, y: 60 } });
  await tab.press('e');
  await tab.says('Settled “Done 2”.');
  await tab.button('Done 5').click();
  await tab.shows('.panel', /^Done 5/);
  await tab.showsInView('Done 5');
});

test('a pin leaves the longest wait top left', async () => {
  const { tab } = await onBoard((stage) => {
    stage.waiting('Long wait', { minutes: 9 });
    stage.waiting('Short wait');
  }, CANVAS);
  await tab.press('j', 'j', 't');
  await tab.session('Short wait').getByRole('img', { name: 'Pinned' }).waitFor();
  await tab.showsTitles('.slip', ['Long wait', 'Short wait']);
});

test('a long title has two lines on its slip, and is whole on hover', async () => {
  const title = 'Move the checkout to the new payment provider, and retire the old webhooks';
  const { tab } = await onBoard((stage) => stage.waiting(title), CANVAS);
  const button = tab.session(title).locator('.title');
  expect((await button.boundingBox()).height).toBe(48);
  expect(await button.getAttribute('title')).toBe(title);
});
