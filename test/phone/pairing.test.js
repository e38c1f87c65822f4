import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { newProfile, onBoard, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { listening, PHONE, phoneOf, scan } from '../support/phone.js';

const arrange = (stage) => ({ one: stage.waiting('Till') });

test('the board shows the link as a code, copies it, and replaces the token', async () => {
  const { tab, page, hub } = await onBoard(arrange, { flags: [await listening()] });
  const { link } = await phoneOf(hub);
  const handset = await Tab.open(await newProfile(PHONE), link);
  await handset.showsPile('needs-you', ['Till']);
  expect(handset.page.url()).not.toContain('token');

  await tab.press('Shift+N');
  const rows = await page.locator('.pairing svg').evaluate((svg) => {
    const places = Array.from({ length: svg.viewBox.baseVal.width }, (_, index) => index + 0.5);
    return places.map((y) => places.map((x) => svg.firstChild.isPointInFill({ x, y })));
  });
  expect(scan(rows)).toBe(link);
  await tab.shows(tab.dialog, /plain HTTP.*run code/);
  expect(await violationsIn(page)).toEqual([]);

  await tab.button('New token').click();
  await tab.button('Replace the token?').click();
  await tab.says('The old link no longer works');
  await handset.shows('.blank', 'Its token has been replaced');

  await tab.button('Copy the link').click();
  await handset.page.getByLabel('Pairing link').fill(link);
  await handset.button('Pair').tap();
  await handset.shows('.failure', 'not the current pairing link');
  await handset.page.getByLabel('Pairing link').fill(` ${await tab.clipboard()}\n`);
  await handset.button('Pair').tap();
  await handset.showsPile('needs-you', ['Till']);
});

test('with no listener, the board says how to turn one on', async () => {
  const { tab } = await onBoard(arrange);
  await tab.button('Phone').click();
  await tab.shows(tab.dialog, /--listen-lan.*plain HTTP/);
});

test('the page can be added to a home screen, and is for a thumb', async () => {
  const flags = [await listening()];
  const { hub, one } = await onBoard(arrange, { flags });
  const phone = await phoneOf(hub);
  const manifest = await (await phone.call('/manifest.webmanifest')).json();
  expect(manifest).toMatchObject({ display: 'standalone', start_url: '/' });
  expect((await phone.call(manifest.icons[0].src)).headers.get('content-type')).toBe('image/png');

  // Plain HTTP on a network is no secure context, and has none of these.
  const profile = await newProfile(PHONE);
  await profile.addInitScript(() => {
    for (const name of ['locks', 'clipboard']) delete Navigator.prototype[name];
    delete window.Notification;
  });
  const tab = await Tab.open(profile, phone.link);
  await tab.session('Till').locator('.summary').tap();
  await tab.button('Pin').tap();
  await expect.poll(() => hub.session(one.id)).toMatchObject({ pinned: true });

  const heights = await tab.page
    .locator('.button:visible')
    .evaluateAll((all) => all.map((one) => one.offsetHeight));
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
  for (const name of ['Conversation', 'Open', 'Delete', 'Phone'])
    expect(await tab.button(name).count()).toBe(0);
  expect(await violationsIn(tab.page)).toEqual([]);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await tab.button('Copy the pairing link, for the home screen').tap();
  await tab.button('Copy').tap();
  await tab.page.getByText('Copied').waitFor();
});

test.skipIf(NO_TMUX)('the inbox does the same, in 80 columns by 24', async () => {
  const { inbox, hub } = await inInbox(arrange, {
    flags: [await listening()],
    columns: 80,
    rows: 24,
  });
  const phone = await phoneOf(hub);
  await inbox.sees('plain HTTP');
  await inbox.tmux('set', '-s', 'set-clipboard', 'on');
  await inbox.press('N');
  await inbox.sees('Copy the link');
  await inbox.press('c');
  await inbox.sees('Sent to the terminal');
  expect(await inbox.tmux('show-buffer')).toBe(phone.link);

  const lines = (await inbox.screen()).split('\n').map((line) => [...line.slice(0, 44).padEnd(50)]);
  const rows = lines.flatMap((cells) =>
    ['▀█', '▄█'].map((half) => cells.map((cell) => half.includes(cell))),
  );
  expect(scan(rows)).toBe(phone.link);

  await inbox.press('r', 'y');
  await inbox.sees('The token is replaced');
  expect((await phone.call('/api/board')).status).toBe(401);
});
