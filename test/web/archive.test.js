import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';

const idsIn = (instruction) => instruction.split('\n').slice(3);

test('suggestions leave out the exceptions, which can still be picked by hand', async () => {
  const { tab, plain, pinned } = await onBoard((stage) => {
    const old = (title, record) => stage.inApp(title, { days: 40, record });
    const parent = old('Parent');
    stage.inApp('Child', { record: { spawnedFrom: { sessionId: parent.id } } });
    old('Open PR', { prs: [{ prNumber: 1, url: 'https://example.com/pull/1', state: 'OPEN' }] });
    old('Kept', { autoArchiveExempt: true });
    old('Unread', { lastFocusedAt: 1, turnWrapUp: { description: 'A report' } });
    return { plain: old('Plain'), pinned: old('Pinned', { isStarred: true }) };
  });
  await tab.shows(tab.session('Open PR'), 'has an open pull request');
  await tab.shows(tab.session('Kept'), 'marked to keep');
  await tab.shows(tab.session('Unread'), 'last report unread');
  await tab.shows(tab.session('Parent'), 'a child session is in use');

  await tab.press('a', '6', 'x');
  await tab.showsTitles('.row:has(:checked)', ['Pinned', 'Plain']);
  await tab.press('c');
  await tab.says('Copied.');
  expect(idsIn(await tab.clipboard())).toEqual([pinned.id, plain.id]);
});

test('ids are copied 50 at a time, and the bar counts those that have gone', async () => {
  const { tab, page, old } = await onBoard((stage) => ({
    old: Array.from({ length: 70 }, (_, n) => stage.inApp(`Old ${n}`, { days: 40 + n })),
  }));
  await page.getByLabel('Select all 70 suggested').check();
  await tab.button('Copy instruction for 50').click();
  await tab.shows('.pick-bar', '0 of 70 archived');
  expect(idsIn(await tab.clipboard())).toEqual(old.slice(0, 50).map(({ id }) => id));

  for (const session of old.slice(0, 49)) session.rewrite({ isArchived: true });
  await tab.shows('.pick-bar', '49 of 70 archived');
  await tab.press('c');
  await tab.shows('.pick-bar', 'Copy again for 21');
  expect(idsIn(await tab.clipboard())).toEqual(old.slice(50).map(({ id }) => id));

  for (const session of old.slice(49)) session.rewrite({ isArchived: true });
  await tab.shows('h1', 'No sessions in the last 7 days.');
});

test('a session outside the app is settled instead', async () => {
  const { tab, hub, idle, old } = await onBoard((stage) => ({
    idle: stage.finished('Idle terminal', { minutes: 40 * 24 * 60 }),
    old: stage.inApp('Old', { days: 41 }),
  }));
  await tab.press('6', 'x', 'j', 'x');
  await tab.button('Copy instruction for 1, settle 1').click();
  await tab.says('Copied the instruction for 1 session. Settled “Idle terminal”.Undo');
  expect((await hub.session(idle.id)).archive.reason).toBe('settled');
  expect(idsIn(await tab.clipboard())).toEqual([old.id]);
});

test('a picked session that comes back to life is no longer picked', async () => {
  const { tab, revived, old } = await onBoard((stage) => ({
    revived: stage.inApp('Revived', { days: 40 }),
    old: stage.inApp('Old', { days: 41 }),
  }));
  await tab.press('a');
  await tab.shows('.pick-bar', '2 picked');
  revived.rewrite({ lastActivityAt: Date.now() });
  await tab.shows('.pick-bar', '1 picked');
  await tab.press('c');
  await tab.says('Copied.');
  expect(idsIn(await tab.clipboard())).toEqual([old.id]);
});

test('picks and the count last through a reload, but not for a session used meanwhile', async () => {
  const { tab, page, hub, old } = await onBoard((stage) => ({
    old: [0, 1, 2, 3].map((n) => stage.inApp(`Old ${n}`, { days: 50 + n })),
  }));
  await tab.press('6', 'x', 'j', 'x', 'j', 'x');
  await tab.reload();
  await tab.showsTitles('.row:has(:checked)', ['Old 0', 'Old 1', 'Old 2']);
  await tab.press('c');
  await tab.says('Copied.');

  await page.goto('about:blank');
  const usedAt = Date.now() - 40 * 24 * 60 * 60_000;
  old[0].rewrite({ isArchived: true });
  old[1].rewrite({ lastActivityAt: usedAt, lastFocusedAt: usedAt });
  await expect.poll(async () => (await hub.session(old[1].id)).lastActiveAt).toBe(usedAt);
  await page.goto(hub.url);
  await tab.showsTitles('.row:has(:checked)', ['Old 2']);
  await tab.shows('.pick-bar', '1 of 2 archived');
});
