import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { colliding } from '../support/colliding.js';
import * as r from '../support/records.js';

test('a row says what it asks and overlaps, and its changes open as text', async () => {
  const { tab, page, shop, vat, ann } = await onBoard(colliding);
  // Bob finished later, and a question still comes first.
  await tab.showsPile('unread', ['Ann', 'Bob']);
  await tab.shows('.top-line', /Ann.*Shall I push\?/);
  await tab.shows(tab.session('Ann'), /Asks you.*“Shall I push\?”/);
  await tab.shows(tab.session('Ann'), '+101 −1 · 1 commit ahead · uncommitted');
  await tab.shows('.overlap', 'Overlaps “Bob” in tax.ts\nOverlaps “Ann” in tax.ts');

  await tab.press('j', 'd');
  await tab.shows('.scope', /^3 files.*Everything on vat since it left main/);
  await tab.shows(
    '.file .heading',
    /logo.pngBinary file.*\nnew.txtNew · uncommitted\+100 \ntax.ts/,
  );
  await tab.shows('.diff mark', /^8\n10$/);
  await tab.shows('.diff ins', '<img src=x onerror=alert(1)>\\u{1b}]0;owned\\u{7}');
  expect(await violationsIn(page)).toEqual([]);
  await tab.press('j');
  await tab.shows('.changes [aria-current]', 'new.txt');

  vat.write({ 'new.txt': 'asked for\n' });
  await tab.press('r');
  await tab.shows('.diff ins', 'asked for');
  vat.write({ 'new.txt': 'by a later turn\n' });
  ann.append(...r.turn(Date.now(), { cwd: vat.dir }).map((each) => ({ ...each, cwd: vat.dir })));
  ann.entry.update({ status: 'idle' });
  await tab.shows('.diff ins', 'by a later turn');
  await tab.press('Escape');
  await tab.showsFocusOn('Ann');

  await tab.press('n');
  await tab.dialog.getByLabel('Directory', { exact: true }).fill(shop.dir);
  await tab.shows(tab.dialog, '“Bob” already works in this checkout');
});
