import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newProfile, onBoard, Tab } from '../support/browser.js';
import { Home } from '../support/home.js';
import { HOUSE, motionIn, roomOf, showsMood } from '../support/house.js';
import * as r from '../support/records.js';

const sessions = (stage) => ({
  asking: stage.waiting('Asking', { project: 'blog', minutes: 4 }),
  busy: stage.working('Busy', { minutes: 2 }),
  done: stage.finished('Done'),
  failed: stage.failed('Failed'),
  closed: stage.closed('Closed'),
});

test('each running session has a room, in its project’s house, that shows its state', async () => {
  const { tab, page, busy } = await onBoard(sessions, HOUSE);
  await tab.showsTitles('[data-project=blog]', ['Asking']);
  await tab.showsTitles('[data-project=shop]', ['Busy', 'Done', 'Failed']);
  await tab.shows(roomOf(tab, 'Asking'), /Help!.*Needs permission for Bash4 min/);
  await tab.shows(roomOf(tab, 'Busy'), 'Editing till.ts2 min');
  for (const [title, mood, motions] of [
    ['Asking', 'calling', ['pulse', 'flap', 'caw']],
    ['Busy', 'working', ['pace', 'stride']],
    ['Done', 'idle', ['breathe', 'blink']],
    ['Failed', 'error', ['fall']],
  ]) {
    await showsMood(tab, title, mood);
    expect(await motionIn(roomOf(tab, title))).toEqual(expect.arrayContaining(motions));
  }
  const walls = await page
    .locator('.scene')
    .evaluateAll((scenes) => scenes.map((one) => getComputedStyle(one).backgroundColor));
  expect(new Set(walls).size).toBe(4);

  busy.ask();
  await showsMood(tab, 'Busy', 'calling');
  await tab.showsTitles('.room', ['Asking', 'Busy', 'Done', 'Failed']);
});

test('a room shows subagents as chicks, tasks, background work and that it is a guess', async () => {
  const at = r.secondsAgo(5);
  const todos = ['completed', 'in_progress', 'pending'].map((status) => ({ status, content: 'x' }));
  const { tab } = await onBoard((stage) => {
    const agents = [...'abcdefg'].flatMap((name) => r.backgroundAgent(at, name));
    const records = [r.call(at, 'TodoWrite', { todos }), ...agents, ...r.backgroundShell(at, 'sh')];
    stage.working('<b>Crowded</b>', { records });
    stage.waiting('Unsure', { minutes: 3, entry: { status: 'unheard-of' } });
  }, HOUSE);
  const crowded = roomOf(tab, '<b>Crowded</b>');
  await tab.shows(crowded.locator('.tags > *'), /^1\/3\n7 subagents\n1 shell$/);
  expect(await crowded.locator('.chick').count()).toBe(5);
  expect(await crowded.locator('.stove').count()).toBe(1);
  await tab.shows(roomOf(tab, 'Unsure'), /Help\?.*May be waiting/);
  await tab.shows(roomOf(tab, 'Unsure').locator('.tags'), 'a guess');
});

test('a session that ends flies off, and the last leaves the house empty', async () => {
  const { tab, stage, only } = await onBoard((on) => ({ only: on.finished('Only') }), HOUSE);
  await showsMood(tab, 'Only', 'idle');
  rmSync(only.entry.path);
  await showsMood(tab, 'Only', 'leaving');
  expect(await motionIn(roomOf(tab, 'Only'))).toContain('fly');
  await tab.shows('.vacant', 'Nobody is home.');
  stage.working('Newcomer');
  await showsMood(tab, 'Newcomer', 'working');
});

test('a click opens the details, and the cursor, the keys and the filter work', async () => {
  const { tab, page, hub, done } = await onBoard(sessions, HOUSE);
  const { x, y } = await roomOf(tab, 'Asking').boundingBox();
  await page.mouse.click(x + 60, y + 80);
  await tab.shows('.panel', /Asking.*Needs permission for Bash/);
  await tab.press('j');
  await tab.shows('.panel h2', 'Busy');
  await tab.press('Escape', 'ArrowLeft');
  await tab.showsCursorOn('Asking');
  await tab.press('3', 't');
  await tab.showsFocusOn('Done');
  await expect.poll(async () => (await hub.session(done.id)).pinned).toBe(true);
  await tab.press('e');
  await showsMood(tab, 'Done', 'asleep');
  await tab.showsCursorOn('Failed');

  await page.getByLabel('Filter').fill('busy');
  await tab.showsTitles('.room', ['Busy']);
  await tab.shows('.matches', '1 of 4 rooms.');
  await page.getByLabel('Filter').fill('closed');
  await tab.shows('.vacant', 'No running session matches.');
  await tab.button('Clear the filter').click();
  await tab.press('5');
  await tab.shows('.row[aria-current]', 'Closed');
});

test.each([
  [1, 1280],
  [3, 1280],
  [12, 1280],
  [40, 1280],
  [3, 400],
])('%i rooms fill a window of %i px, and follow its size', async (count, width) => {
  const { page } = await onBoard(
    (stage) => {
      for (let at = 0; at < count; at += 1) {
        stage.inApp(`S${at}`, { project: `p${at % 4}`, records: [r.prompt(Date.now())] });
      }
    },
    { ...HOUSE, viewport: { width, height: 800 }, reducedMotion: 'reduce' },
  );
  const fits = () =>
    page.locator('.outlook').evaluate((view) => {
      const boxes = [...view.querySelectorAll('.room')].map((one) => one.getBoundingClientRect());
      const area = boxes.reduce((sum, box) => sum + box.width * box.height, 0);
      const seen = boxes.filter((box) => box.right <= innerWidth && box.bottom <= innerHeight);
      return [seen.length, area / view.clientWidth / view.clientHeight > 0.45];
    });
  await expect.poll(fits).toEqual([count, true]);
  await page.setViewportSize({ width: width * 1.5, height: 1200 });
  await expect.poll(fits).toEqual([count, true]);
});

test('it moves in a cartoon’s frames, and stops when hidden, offline or asked to', async () => {
  const { page, hub } = await onBoard(sessions, HOUSE);
  const isMoving = () => expect.poll(async () => (await motionIn(page.locator('body'))).length > 0);
  const easings = () =>
    page.evaluate(() => document.getAnimations().map((one) => one.effect.getTiming().easing));
  await isMoving().toBe(true);
  await expect.poll(async () => (await easings()).filter((one) => !/^steps/.test(one))).toEqual([]);

  // A headless tab is never hidden.
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const calm = (is) => page.emulateMedia({ reducedMotion: is ? 'reduce' : 'no-preference' });
  for (const stop of [hide, calm]) {
    await stop(true);
    await isMoving().toBe(false);
    await stop(false);
    await isMoving().toBe(true);
  }
  await hub.kill();
  await isMoving().toBe(false);
});

test('the demo shows it off, in Japanese too', async () => {
  const hub = await new Home().hub(['--demo', '--lang', 'ja']);
  const tab = await Tab.open(await newProfile(), `${hub.url}/?view=house&lang=ja`);
  await tab.shows('.cry', 'たすけて！');
  await tab.shows('.tags', /推定.*サブエージェント 3.*シェル 1 件/s);
  for (const mood of ['idle', 'working', 'stalled', 'error']) {
    expect(await tab.page.locator(`[data-mood=${mood}]`).count(), mood).toBeGreaterThan(0);
  }
});
