import { expect, test } from 'vitest';
import { ago, boardOf, sessionOf } from '../../../test/support/facts.js';
import { DAY, HOUR } from '../thresholds.ts';

const idle = (days, fields = {}) => {
  const at = ago(days * DAY);
  return { desktop: { createdAt: at, lastActivityAt: at, lastFocusedAt: at, ...fields } };
};
const prs = (...states) => ({
  prs: states.map((state, index) => ({ url: `https://github.com/a/b/pull/${index + 1}`, state })),
});
const unreadReport = { lastFocusedAt: 1, turnWrapUp: { description: 'All done' } };
const archives = (sessions) =>
  Object.fromEntries(boardOf(sessions).sessions.map(({ id, archive }) => [id, archive]));

test.each([
  ['idle for 6 days', idle(6), null],
  ['idle for 7 days', idle(7), { reason: 'idle', suggested: false, heldBy: null }],
  ['idle for 30 days', idle(30), { reason: 'idle', suggested: true }],
  ['with an open pull request', idle(30, prs('open')), { suggested: false, heldBy: 'open-pr' }],
  ['starred', idle(30, { isStarred: true }), { suggested: false, heldBy: 'pinned' }],
  ['kept in the app', idle(30, { autoArchiveExempt: true }), { heldBy: 'kept' }],
  ['with an unread report', idle(30, unreadReport), { suggested: false, heldBy: 'unread' }],
  ['merged, a day on', idle(1, prs('merged', 'closed')), { reason: 'prs-done', suggested: true }],
  ['merged, the same day', idle(0.5, prs('merged')), null],
  ['merged but unread', idle(2, { ...prs('merged'), lastFocusedAt: 1 }), null],
  ['only partly merged', idle(2, prs('merged', 'open')), null],
])('a desktop session %s', (_, session, expected) => {
  expect(sessionOf(session)).toMatchObject({ archive: expected });
});

test('a parent is not suggested while its child is in use', () => {
  const child = (days) => idle(days, { spawnedFrom: { sessionId: 'local_s0' } });
  expect(archives([idle(40), child(1)]).local_s0).toMatchObject({ heldBy: 'child' });
  expect(archives([idle(40), child(8)]).local_s0).toMatchObject({ suggested: true });
});

test('only the newest run of a scheduled task stays out', () => {
  const runs = [2, 1].map((days) => idle(days, { scheduledTaskId: 'nightly' }));
  expect(archives(runs)).toMatchObject({ local_s0: { reason: 'older-run' }, local_s1: null });
});

test('a failed attempt goes once the same task is tried again', () => {
  const attempt = idle(0.5, { title: 'Migrate', error: 'Overloaded', errorAt: ago(12 * HOUR) });
  const [retry, other] = ['Migrate', 'Other'].map((title) => idle(0.1, { title }));
  expect(archives([attempt, retry]).local_s0).toMatchObject({ reason: 'retried' });
  expect(archives([attempt, other]).local_s0).toBeNull();
});

test('what the app has archived leaves the board', () => {
  expect(archives([idle(1, { isArchived: true })])).toEqual({});
});

test('nothing is suggested when many records have no dates', () => {
  const board = boardOf([idle(40), idle(40), idle(40), { desktop: {} }, { desktop: {} }]);
  expect(board.notices).toEqual([{ code: 'records-undated', count: 2 }]);
  expect(board.sessions.filter(({ archive }) => archive?.suggested)).toEqual([]);
});
