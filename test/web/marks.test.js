import { expect, test } from 'vitest';
import { onBoard, Tab } from '../support/browser.js';

const MINUTE = 60_000;

const three = (stage) => ({
  first: stage.finished('First', { minutes: 1 }),
  second: stage.finished('Second', { minutes: 2 }),
  third: stage.finished('Third', { minutes: 3 }),
});

test('a pin puts a row first, shows at once in another tab, and can be undone', async () => {
  const { tab, context, hub } = await onBoard(three);
  const other = await Tab.open(context, hub.url);
  await tab.showsPile('unread', ['First', 'Second', 'Third']);
  await tab.press('j', 'j', 'j');
  await tab.showsCursorOn('Third');
  await tab.press('t');
  await tab.showsPile('unread', ['Third', 'First', 'Second']);
  await other.showsPile('unread', ['Third', 'First', 'Second']);
  await tab.showsFocusOn('Third');

  await tab.button('Undo').click();
  await other.showsPile('unread', ['First', 'Second', 'Third']);
});

test.each([
  ['1', (now) => now + 15 * MINUTE],
  ['2', (now) => now + 60 * MINUTE],
  ['3', (now) => new Date(now + 24 * 60 * MINUTE).setUTCHours(9, 0, 0, 0)],
  ['4', () => 'woken'],
])('s then %s snoozes, and the cursor goes on', async (key, endFrom) => {
  const { tab, page, hub, first } = await onBoard(three);
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await tab.press('j', 's', key);
  await tab.showsPile('unread', ['Second', 'Third']);
  await tab.showsFocusOn('Second');
  expect((await hub.session(first.id)).snoozedUntil).toBe(endFrom(now));
});

test('a snoozed wait stops counting, until u wakes it or it asks anew', async () => {
  const { tab, page, asks } = await onBoard((stage) => ({ asks: stage.waiting('Asks') }));
  await tab.press('j', 's', '4');
  await tab.shows('h1', 'Nothing needs you.');
  expect(await page.title()).toBe('Rookery');

  await tab.button('Snoozed 1', page.locator('.rail')).click();
  await tab.shows(tab.session('Asks'), 'snoozed until woken');
  await tab.press('u');
  await tab.shows('h1', 'Asks needs you.');

  await tab.press('s', '4');
  await tab.shows('h1', 'Nothing needs you.');
  asks.ask();
  await tab.showsPile('needs-you', ['Asks']);
});

test('e settles one row after another, and each undo takes back one', async () => {
  const { tab } = await onBoard(three);
  await tab.press('j', 'e', 'e');
  await tab.showsPile('unread', ['Third']);
  await tab.shows('#pile-archive .fold', 'Settled by you 2');
  await tab.press('ControlOrMeta+z');
  await tab.showsPile('unread', ['Second', 'Third']);
  await tab.press('ControlOrMeta+z');
  await tab.showsPile('unread', ['First', 'Second', 'Third']);
  await tab.press('ControlOrMeta+z');
  await tab.says('There is nothing to undo.');
});

test('holding e down settles only one row', async () => {
  const { tab, page } = await onBoard(three);
  await tab.press('j');
  for (let n = 0; n < 3; n += 1) await page.keyboard.down('e');
  await page.keyboard.up('e');
  await tab.press('t');
  await tab.says('Pinned “Second”.');
  await tab.showsPile('unread', ['Second', 'Third']);
});

test('u brings a row back from Settled', async () => {
  const { tab } = await onBoard((stage) => stage.inApp('Old', { days: 40 }));
  await tab.press('6', 'u');
  await tab.showsPile('recent', ['Old']);
  await tab.press('u');
  await tab.says('nothing to wake');
});

test('m marks read and unread, and M marks all read', async () => {
  const { tab } = await onBoard(three);
  await tab.press('j', 'm');
  await tab.showsPile('recent', ['First']);
  await tab.press('m');
  await tab.showsPile('recent', []);
  await tab.press('M');
  await tab.says('Marked 3 sessions read.');
  await tab.showsPile('unread', []);
});

test('r gives an alias, and an empty one takes it off', async () => {
  const { tab, page } = await onBoard(three);
  await tab.press('j', 'r');
  await page.keyboard.type('レジ “test”');
  await tab.press('Enter');
  await tab.showsFocusOn('レジ “test”');
  await tab.press('r', 'Backspace', 'Enter');
  await tab.showsPile('unread', ['First', 'Second', 'Third']);
});

test('with the hub down a mark says so, and what was typed is kept', async () => {
  const { tab, page, hub } = await onBoard(three);
  await tab.press('j', 'r');
  await page.keyboard.type('Till');
  await hub.kill();
  await tab.press('Enter');
  await tab.says('The hub can’t be reached.');
  expect(await tab.dialog.getByRole('textbox').inputValue()).toBe('Till');
});

test('with a damaged database the board runs and says so', async () => {
  const { tab } = await onBoard((stage, home) => {
    home.write('state/marks.db', 'Not a database. '.repeat(100));
    three(stage);
  });
  await tab.shows('#notices', 'marks.db is damaged, and has been left as it is');
  await tab.press('j', 'e');
  await tab.showsPile('unread', ['Second', 'Third']);
});

test('a pull request is linked by hand, and a wrong address stays for mending', async () => {
  const { tab, page } = await onBoard((stage) => stage.finished('Done'));
  await tab.press('j', 'Space');
  await tab.button('Link a pull request').click();
  await page.keyboard.type('https://example.test/a/b\n');
  await tab.says('is not the address of a pull request');
  await page.keyboard.type('/pull/7\n');
  await tab.shows('.flags a', '#7');
});

test('usage shows as bars, until its limit has reset', async () => {
  const { tab, home } = await onBoard((stage) => stage.finished('Done'));
  const write = (resets_at) =>
    home.write('.claude/rate_limits.json', { seven_day: { used_percentage: '41', resets_at } });
  write(Date.now() + 60 * 60 * 60 * 1000);
  await tab.shows('.usage', '7 days 41% · 2 days left');
  write(Date.now() - 1);
  await tab.shows('.usage', /^$/);
});

test('a double click on Undo takes back one mark, and says which', async () => {
  const { tab } = await onBoard(three);
  await tab.press('j', 'e', 'e');
  await tab.says('Settled “Second”.');
  await tab.button('Undo').dblclick();
  await tab.says('Undone. “Second” is no longer settled.');
  await tab.press('t');
  await tab.says('Pinned “Second”.');
  await tab.showsPile('unread', ['Second', 'Third']);
});

test('a double click on Settle presses nothing in the rows that take its place', async () => {
  const { tab, page } = await onBoard((stage) => {
    for (let n = 1; n <= 4; n += 1) stage.finished(`Done ${n}`, { minutes: n });
  });
  await tab.press('j', 'Space');
  await page.getByRole('button', { name: /^Settle\b/ }).dblclick();
  await tab.showsPile('unread', ['Done 2', 'Done 3', 'Done 4']);
  await tab.showsFocusOn('Done 2');
  expect(await page.locator('.details').count()).toBe(0);
});

test('a double Enter in Rename saves once, and opens nothing', async () => {
  const { tab, page } = await onBoard(three);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await tab.press('j', 'r');
  await page.keyboard.type('Till');
  await tab.press('Enter', 'Enter');
  await tab.showsFocusOn('Till');
  await tab.press('ControlOrMeta+z');
  await tab.showsPile('unread', ['First', 'Second', 'Third']);
  expect(posts).toHaveLength(2);
});
