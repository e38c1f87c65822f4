import { describe, expect, test } from 'vitest';
import { ago, assemble, boardOf, factsOf, NOW, sessionOf } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { callsForUser } from '../alerts/alert.ts';
import { Clock } from '../clock.ts';
import { inverseOf, patched, patchFor } from '../marks/marking.ts';
import { snoozeEnd } from '../marks/snooze.ts';
import { DAY, HOUR, MINUTE } from '../thresholds.ts';
import { attentionQueue, firstToSee } from './order.ts';
import { isReapable } from './reaping.ts';

const SCENES = {
  finished: (at) => ({ records: r.turn(at), entry: { statusAt: at } }),
  working: (at) => ({ records: [r.prompt(at)], entry: { status: 'busy', statusAt: at } }),
  // The prompt is an old one, so that only the wait or the error is news.
  waiting: (at) => ({ records: [r.prompt(ago(DAY))], entry: { status: 'waiting', statusAt: at } }),
  failed: (at) => ({ records: [r.prompt(ago(DAY)), r.apiError(at)], entry: { statusAt: at } }),
};
const { finished, working, waiting, failed } = SCENES;
const [BEFORE, MARKED, AFTER] = [10, 5, 1].map((minutes) => ago(minutes * MINUTE));

const MARKS = {
  snoozed: { snooze: { at: MARKED, until: NOW + 1 } },
  'snoozed until woken': { snooze: { at: MARKED, until: 'woken' } },
  'snoozed until now': { snooze: { at: MARKED, until: NOW } },
  settled: { settledAt: MARKED },
  read: { readAt: MARKED },
  attached: { attachedAt: MARKED + 1 },
  'left 5 minutes ago': { attachedAt: MARKED },
  pinned: { pinned: true },
};

// A session that was marked five minutes ago, in a scene that began before or after that.
test.each`
  mark                     | scene         | when        | section        | pile           | attention
  ${'snoozed'}             | ${'waiting'}  | ${'before'} | ${'snoozed'}   | ${'needs-you'} | ${false}
  ${'snoozed'}             | ${'waiting'}  | ${'after'}  | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'snoozed'}             | ${'failed'}   | ${'before'} | ${'snoozed'}   | ${'stuck'}     | ${false}
  ${'snoozed'}             | ${'failed'}   | ${'after'}  | ${'needs-you'} | ${'stuck'}     | ${true}
  ${'snoozed'}             | ${'finished'} | ${'after'}  | ${'snoozed'}   | ${'unread'}    | ${false}
  ${'snoozed until woken'} | ${'waiting'}  | ${'before'} | ${'snoozed'}   | ${'needs-you'} | ${false}
  ${'snoozed until woken'} | ${'waiting'}  | ${'after'}  | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'snoozed until now'}   | ${'waiting'}  | ${'before'} | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'settled'}             | ${'waiting'}  | ${'before'} | ${'settled'}   | ${'archive'}   | ${false}
  ${'settled'}             | ${'working'}  | ${'before'} | ${'settled'}   | ${'archive'}   | ${false}
  ${'settled'}             | ${'working'}  | ${'after'}  | ${'active'}    | ${'working'}   | ${false}
  ${'settled'}             | ${'waiting'}  | ${'after'}  | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'settled'}             | ${'failed'}   | ${'after'}  | ${'needs-you'} | ${'stuck'}     | ${true}
  ${'read'}                | ${'finished'} | ${'before'} | ${'active'}    | ${'recent'}    | ${false}
  ${'read'}                | ${'finished'} | ${'after'}  | ${'active'}    | ${'unread'}    | ${false}
  ${'read'}                | ${'failed'}   | ${'before'} | ${'active'}    | ${'stuck'}     | ${false}
  ${'read'}                | ${'waiting'}  | ${'before'} | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'attached'}            | ${'waiting'}  | ${'before'} | ${'active'}    | ${'needs-you'} | ${false}
  ${'attached'}            | ${'waiting'}  | ${'after'}  | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'left 5 minutes ago'}  | ${'waiting'}  | ${'before'} | ${'needs-you'} | ${'needs-you'} | ${true}
  ${'pinned'}              | ${'waiting'}  | ${'before'} | ${'pinned'}    | ${'needs-you'} | ${true}
  ${'pinned'}              | ${'failed'}   | ${'before'} | ${'pinned'}    | ${'stuck'}     | ${true}
`('$mark, $scene from $when that: $section', ({ mark, scene, when, section, pile, attention }) => {
  const session = { ...SCENES[scene](when === 'before' ? BEFORE : AFTER), marks: MARKS[mark] };
  expect(sessionOf(session)).toMatchObject({ section, pile, needsAttention: attention });
});

test('a snooze that a wait has ended does not come back when the wait is over', () => {
  const facts = factsOf([{ ...waiting(AFTER), marks: { ...MARKS.snoozed, alias: 'Till' } }]);
  const { upkeep } = assemble(facts, facts.marks, new Clock(NOW));
  expect(upkeep.get('s0')).toMatchObject({ alias: 'Till' });
  expect(upkeep.get('s0')).not.toHaveProperty('snooze');
});

test('waking an old session keeps it out of the archive until its next prompt', () => {
  const old = finished(ago(8 * DAY));
  const marks = patched({}, patchFor({ action: 'wake' }, sessionOf(old), ago(7.5 * DAY)));
  expect(sessionOf(old).pile).toBe('archive');
  expect(sessionOf({ ...old, marks }).pile).toBe('unread');
  expect(sessionOf({ ...finished(ago(7.2 * DAY)), marks }).pile).toBe('archive');
});

test('a mark counts even when the file’s clock runs ahead of ours', () => {
  const ahead = waiting(NOW + HOUR);
  const marks = patched({}, patchFor({ action: 'settle' }, sessionOf(ahead), NOW));
  expect(sessionOf({ ...ahead, marks }).section).toBe('settled');
});

test('an undo restores what its marking replaced, and leaves later marks alone', () => {
  const before = MARKS.snoozed;
  const patch = patchFor({ action: 'settle' }, sessionOf(finished(BEFORE)), NOW);
  const later = { ...patched(before, patch), pinned: true };
  expect(patched(later, inverseOf(patch, before))).toEqual({ ...before, pinned: true });
});

test.each([
  [{}, 0],
  [MARKS.read, 0],
  [MARKS.pinned, 1],
  [MARKS['snoozed until woken'], 1],
  [{ alias: 'Till' }, 1],
])('a terminal closed a week ago, marked %o, has %i rows', (marks, rows) => {
  expect(boardOf([{ records: r.turn(ago(7 * DAY)), marks }]).sessions).toHaveLength(rows);
});

const merged = (closedAt) => ({ state: 'merged', closedAt, at: NOW });
test.each([
  ['all are merged or closed', [merged(AFTER), { state: 'closed' }], finished(BEFORE), 'settled'],
  ['one is open', [merged(AFTER), { state: 'open' }], finished(BEFORE), 'active'],
  ['one is unknown', [merged(AFTER), undefined], finished(BEFORE), 'active'],
  ['there are none', [], finished(BEFORE), 'active'],
  ['the only one ended before it began', [merged(ago(DAY))], finished(BEFORE), 'active'],
  ['another ended since', [merged(ago(DAY)), merged(AFTER)], finished(BEFORE), 'settled'],
  ['all are merged, but it works', [merged(AFTER)], working(AFTER), 'active'],
  ['all are merged, but it waits', [merged(AFTER)], waiting(AFTER), 'needs-you'],
  [
    'all are merged, but it is kept',
    [merged(AFTER)],
    { ...finished(BEFORE), marks: { keptAt: NOW } },
    'active',
  ],
])('of its pull requests %s: $3', (_, found, scene, section) => {
  const links = found.map((_, index) => r.prLink(index + 1));
  const checks = Object.fromEntries(links.map(({ prUrl }, index) => [prUrl, found[index]]));
  const records = [...scene.records, ...links];
  expect(sessionOf({ ...scene, records, checks }).section).toBe(section);
});

const OLD = ago(14 * DAY);
test.each([
  ['idle for 14 days', {}, true],
  ['that failed 14 days ago', { job: { status: 'failed', updatedAt: OLD } }, true],
  ['idle for a minute less', { records: r.turn(OLD + MINUTE) }, false],
  ['whose record changed since', { job: { updatedAt: ago(DAY) } }, false],
  ['attached to since', { marks: MARKS.attached }, false],
  ['pinned', { marks: MARKS.pinned }, false],
  ['snoozed', { marks: MARKS['snoozed until woken'] }, false],
  ['working', { entry: { background: true, status: 'busy', statusAt: OLD } }, false],
  ['with a shell', { entry: { background: true, status: 'shell', statusAt: OLD } }, false],
  ['open in a terminal', { entry: { statusAt: OLD } }, false],
])('a job %s is reaped: $2', (_, changes, reaped) => {
  const facts = factsOf([{ records: r.turn(OLD), job: { updatedAt: OLD }, ...changes }]);
  const [resolved] = assemble(facts, facts.marks, new Clock(NOW)).resolvedSessions;
  expect(isReapable(resolved, NOW)).toBe(reaped);
});

test.each([
  ['fresh', ago(MINUTE), NOW + HOUR, 1],
  ['an hour old', ago(HOUR), NOW + HOUR, 0],
  ['from before the reset', ago(MINUTE), NOW, 0],
])('usage that is %s has $3 bars', (_, at, resetsAt, bars) => {
  const facts = {
    ...factsOf([]),
    usage: [{ profile: { dir: '.claude' }, limit: '5-hour', percent: 24, at, resetsAt }],
  };
  expect(assemble(facts, facts.marks, new Clock(NOW)).board.usage).toHaveLength(bars);
});

test('tomorrow means nine in the morning where the user is', () => {
  const lateAtNight = new Date(2026, 11, 31, 23, 50).getTime();
  expect(snoozeEnd('tomorrow', lateAtNight)).toBe(new Date(2027, 0, 1, 9).getTime());
});

describe('order', () => {
  const { sessions } = boardOf([
    { id: 'older reply', ...finished(BEFORE) },
    { id: 'newer reply', ...finished(AFTER) },
    { id: 'error', ...failed(ago(HOUR)) },
    { id: 'short wait', ...waiting(AFTER) },
    { id: 'pinned wait', ...waiting(NOW), marks: MARKS.pinned },
    { id: 'long wait', ...waiting(BEFORE) },
    { id: 'work', ...working(AFTER) },
  ]);
  const ids = (list) => list.map(({ id }) => id).join(', ');

  test('is by pile, then pins, then the longest wait or the newest reply', () => {
    expect(ids(sessions)).toBe(
      'pinned wait, long wait, short wait, error, newer reply, older reply, work',
    );
  });

  test('of attention lets no pin jump the queue', () => {
    expect(ids(attentionQueue(sessions))).toBe('long wait, short wait, pinned wait, error');
    expect(firstToSee(sessions)?.id).toBe('long wait');
  });
});

test.each([
  ['a new wait', working(BEFORE), waiting(AFTER), true],
  ['a second wait', waiting(BEFORE), waiting(AFTER), true],
  ['an error', working(BEFORE), failed(AFTER), true],
  ['the same wait', waiting(BEFORE), waiting(BEFORE), false],
  ['a finished turn', working(BEFORE), finished(AFTER), false],
  ['waking by hand', { ...waiting(BEFORE), marks: MARKS.snoozed }, waiting(BEFORE), false],
  ['undoing a settle', { ...waiting(BEFORE), marks: MARKS.settled }, waiting(BEFORE), false],
])('%s calls for the user: $3', (_, before, after, calls) => {
  expect(callsForUser(sessionOf(before), sessionOf(after), NOW)).toBe(calls);
});

test('a snooze that runs out calls for the user', () => {
  const snoozed = sessionOf({ ...waiting(BEFORE), marks: MARKS.snoozed });
  expect(callsForUser(snoozed, sessionOf(waiting(BEFORE)), NOW + 1)).toBe(true);
});
