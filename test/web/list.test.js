import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { prLink } from '../support/records.js';

const everyPile = (stage) => ({
  short: stage.waiting('Short wait', { minutes: 2 }),
  long: stage.waiting('Long wait', { minutes: 12 }),
  failed: stage.failed('Failed'),
  finished: stage.finished('Finished', { project: 'docs', records: [prLink(7)] }),
  working: stage.working('Working', { tokens: 620_000 }),
  closed: stage.closed('Closed', { project: 'docs' }),
  old: stage.inApp('Old', { days: 40 }),
});

test('the top line names the longest wait, and each session is in its pile', async () => {
  const { tab, page } = await onBoard(everyPile);
  await tab.shows('h1', 'Long wait needs you.');
  await tab.shows('.top-line p', /^12 min · Needs permission for Bash.*2 more need you$/);
  await tab.showsPile('needs-you', ['Long wait', 'Short wait']);
  await tab.showsPile('stuck', ['Failed']);
  await tab.showsPile('unread', ['Finished']);
  await tab.showsPile('working', ['Working']);
  await tab.showsPile('recent', ['Closed']);
  await tab.showsPile('archive', ['Old']);
  await tab.shows(tab.session('Working'), /Editing till.ts.*context 62%/);
  expect(await page.locator('.rail .count').allTextContents()).toEqual([...'211111']);
  const pr = tab.session('Finished').getByRole('link');
  expect(await pr.getAttribute('href')).toBe('https://github.com/acme/shop/pull/7');
});

test('details give the facts, the relatives and why it is in its state', async () => {
  const { tab, parent } = await onBoard((stage) => {
    const parent = stage.inApp('Parent', { tokens: 300_000, record: { branch: 'tills' } });
    stage.inApp('Child', { record: { spawnedFrom: { sessionId: parent.id } } });
    stage.waiting('Asks');
    return { parent };
  });
  await tab.press('j', 'Space');
  await tab.shows('.fact-why', /Live registry: waiting · 1 min ago ← decided/);

  await tab.button('Parent').click();
  await tab.shows('.details', /75% · 300,000 of 400,000 tokens.*\/work\/shop.*tills/);
  await tab.button('Copy link').click();
  await tab.says('Copied.');
  expect(await tab.clipboard()).toBe(`claude://claude.ai/epitaxy/${parent.id}`);
  await tab.button('Copy ID').click();
  await expect.poll(() => tab.clipboard()).toBe(parent.id);

  await tab.page.locator('.fact-children button').click();
  await tab.showsCursorOn('Child');
  await tab.shows('.fact-parent dd', 'Parent');
});

test('j, k, the arrows and the digits move the cursor, and the focus with it', async () => {
  const { tab } = await onBoard(everyPile);
  for (const [keys, title] of [
    [['j'], 'Long wait'],
    [['j', 'ArrowDown'], 'Failed'],
    [['k', 'ArrowUp', 'k'], 'Long wait'],
    [['6', 'j'], 'Old'],
    [['4'], 'Working'],
  ]) {
    await tab.press(...keys);
    await tab.showsCursorOn(title);
    await tab.showsFocusOn(title);
  }
});

test('the cursor stays on its session as it changes pile, and goes on from where one left', async () => {
  const { tab, working, closed } = await onBoard(everyPile);
  await tab.press('4');
  working.ask();
  await tab.showsPile('needs-you', ['Long wait', 'Short wait', 'Working']);
  await tab.showsCursorOn('Working');
  await tab.showsFocusOn('Working');

  await tab.press('5');
  rmSync(closed.path);
  await tab.showsPile('recent', []);
  await tab.press('e');
  await tab.says('Choose a session first');
  await tab.press('j');
  await tab.showsCursorOn('Old');
});

test('a row stays under the pointer, though its words and the top line change', async () => {
  const { tab, page, working } = await onBoard(
    (stage) => ({ working: stage.working('Working'), other: stage.closed('Closed') }),
    { prepare: (context) => context.clock.install() },
  );
  await page.clock.pauseAt(Date.now() + 5000);
  await tab.session('Closed').hover();
  const before = await tab.session('Closed').boundingBox();
  working.ask();
  await tab.shows('h1', 'Working needs you.');
  await tab.shows(tab.session('Working'), 'Asked a question');
  await tab.showsPile('working', ['Working']);
  expect(await tab.session('Closed').boundingBox()).toEqual(before);

  // A pointer that is left lying there must not hide the news for ever.
  await page.clock.runFor(6000);
  await tab.showsPile('needs-you', ['Working']);
});

test('the filter takes several words and a project, and looks inside closed piles', async () => {
  const { tab, page } = await onBoard(everyPile);
  await tab.button('Recent 1', page.locator('#pile-recent')).click();
  await tab.press('/');
  await page.keyboard.type('ＤＯＣＳ clo');
  await tab.showsTitles('.list', ['Closed']);
  await tab.shows('.matches', '1 of 7 sessions.');
  await tab.press('Enter');
  await tab.showsFocusOn('Closed');

  await page.getByRole('searchbox').fill('#7');
  await tab.showsTitles('.list', ['Finished']);
  await page.getByRole('combobox').selectOption('shop');
  await tab.shows('.matches', 'No row matches.');
  await tab.button('Clear the filter').click();
  await tab.showsPile('needs-you', ['Long wait', 'Short wait']);
  // The pile is closed again, and shows only the row that the cursor is on.
  await tab.showsCursorOn('Closed');
  await tab.press('Escape');
  await tab.showsPile('recent', []);
});

test('Esc closes the dialog, leaves the filter, closes the details, then clears the filter', async () => {
  const { tab, page } = await onBoard(everyPile);
  const state = async () => ({
    dialog: await tab.dialog.count(),
    typing: await page.locator('#filter:focus').count(),
    details: await page.locator('.details').count(),
    filter: await page.getByRole('searchbox').inputValue(),
  });
  await tab.press('j', 'Space', '/', 'w', 'Escape', '?');
  await expect.poll(state).toEqual({ dialog: 1, typing: 0, details: 1, filter: 'w' });
  await tab.press('Escape');
  await expect.poll(state).toEqual({ dialog: 0, typing: 0, details: 1, filter: 'w' });
  await tab.press('/');
  await expect.poll(state).toEqual({ dialog: 0, typing: 1, details: 1, filter: 'w' });
  await tab.press('Escape');
  await expect.poll(state).toEqual({ dialog: 0, typing: 0, details: 1, filter: 'w' });
  await tab.press('Escape');
  await expect.poll(state).toEqual({ dialog: 0, typing: 0, details: 0, filter: 'w' });
  await tab.press('Escape');
  await expect.poll(state).toEqual({ dialog: 0, typing: 0, details: 0, filter: '' });
});

test('a long pile comes a page at a time, and j turns the page', async () => {
  const { tab, page } = await onBoard((stage) => {
    for (let n = 1; n <= 120; n += 1) stage.closed(`Run ${n}`, { minutes: n });
  });
  expect(await page.locator('.row').count()).toBe(50);
  await tab.button('Run 50').focus();
  await tab.press('j');
  await tab.showsCursorOn('Run 51');
  await tab.button('Show all 120').click();
  await expect.poll(() => page.locator('.row').count()).toBe(120);
});

test('every project has its latest on the first page, and more on request', async () => {
  const { tab, page } = await onBoard((stage) => {
    for (const [place, project] of [...'abcdef'].entries()) {
      for (let n = 1; n <= 48; n += 1) {
        stage.closed(`${project} ${n}`, { project, minutes: place * 100 + n });
      }
    }
  });
  const rowsOf = (project) => page.locator('.row .title', { hasText: `${project} ` }).count();
  const counts = () => Promise.all([...'abcdef'].map(rowsOf));
  await expect.poll(counts).toEqual([9, 9, 8, 8, 8, 8]);
  await tab.button('Show 39 more in b').click();
  await expect.poll(counts).toEqual([9, 48, 8, 8, 8, 8]);
  await tab.button('c 8').focus();
  await tab.press('j');
  await tab.showsCursorOn('c 9');
  await tab.button('Show all 288').click();
  await expect.poll(counts).toEqual(Array(6).fill(48));
});

test('times move on by themselves, in a row that is days old too', async () => {
  const arrange = (stage) => {
    stage.waiting('Fresh', { minutes: 2 });
    stage.inApp('Aged', { days: 3.5 });
  };
  const { tab, context } = await onBoard(arrange, { prepare: ({ clock }) => clock.install() });
  await tab.shows(tab.session('Aged'), '3 days ago');
  await context.clock.fastForward('20:00');
  await tab.shows(tab.session('Fresh'), /2\d min/);
  await context.clock.fastForward('24:00:00');
  await tab.shows(tab.session('Aged'), '4 days ago');
});

test('automated runs fold into one line', async () => {
  const { tab } = await onBoard((stage) => {
    stage.working('Mine');
    stage.working('Script', { entry: { entrypoint: 'sdk-cli' } });
  });
  await tab.showsPile('working', ['Mine']);
  await tab.button('Automated runs 1').click();
  await tab.showsPile('working', ['Mine', 'Script']);
});

test('markup in a title, a project or a branch stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const { tab, page } = await onBoard((stage) => {
    stage.waiting(markup, { project: '__proto__' });
    stage.inApp('Plain', { project: markup, record: { branch: markup } });
  });
  await tab.shows('h1', markup);
  await tab.press('5', 'Space');
  await tab.shows('.fact-branch', markup);
  expect(await page.locator('img').count()).toBe(0);
  await tab.press('v');
  await tab.shows('.sheet h2', `__proto__1\n${markup}`);
  expect(await page.locator('img').count()).toBe(0);
});

test('with no sessions it says where it looked, and the first one appears by itself', async () => {
  const { tab, stage, home } = await onBoard(() => {});
  await tab.shows('h1', 'No sessions in the last 7 days.');
  await tab.shows('.blank', home.path('.claude', 'projects'));
  stage.working('First');
  await tab.shows('.top-line', 'Nothing needs you.1 session is working.');
});

test('the footer says when the desktop format looks changed, and suggestions are off', async () => {
  const { tab, page } = await onBoard((stage, home) => {
    stage.inApp('Old', { days: 40 });
    for (let n = 0; n < 5; n += 1) home.desktop({ title: `Undated ${n}` });
  });
  await tab.button('1 notice').click();
  await tab.shows('#notices:focus', 'archive suggestions are off');
  expect(await page.getByText('suggested').count()).toBe(0);
});
