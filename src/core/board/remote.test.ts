import { expect, test } from 'vitest';
import { ago, NOW, sessionOf } from '../../../test/support/facts.js';
import { turn } from '../../../test/support/records.js';
import { bridgeLine, troubleOf } from '../../remote/bridge.ts';
import { callsForUser, finishedLongWork } from '../alerts/alert.ts';
import type { Session } from '../session/session.ts';
import { HOUR, MINUTE, SECOND } from '../thresholds.ts';
import { isSession } from './pane-view.ts';
import { asStale, idOn, pauseAfter, shiftFor, splitId } from './remote.ts';

const joinedAt = NOW - 10 * SECOND;
const working: Session = {
  ...sessionOf({ records: turn(ago(5)) }),
  host: 'devbox',
  joinedAt,
  state: 'working',
  since: NOW - HOUR,
};
const waiting = (since: number): Session => ({
  ...working,
  state: 'waiting',
  pile: 'needs-you',
  needsAttention: true,
  since,
});
const lastTime = (row: Session) => asStale({ ...row, joinedAt: NOW - HOUR });
const old = waiting(NOW - MINUTE);

test.each<[string, Session | undefined, Session, boolean]>([
  ['a wait found on first connecting', undefined, old, false],
  ['a wait that was known before the break', lastTime(old), old, false],
  ['a wait that began during the break', lastTime(working), old, false],
  ['a row that goes stale', old, asStale(old), false],
  ['a wait that began since', working, waiting(NOW), true],
  ['a wait that began since, heard with the backlog', lastTime(working), waiting(NOW), true],
  ['a new session that waits', undefined, waiting(NOW), true],
  [
    'an old wait whose snooze ends',
    { ...old, needsAttention: false, snoozedUntil: NOW },
    old,
    true,
  ],
])('whether it alerts: %s', (_, before, after, alerts) => {
  expect(callsForUser(before, after, NOW)).toBe(alerts);
});

test('work that finished during a break is no news', () => {
  const finished = (since: number) =>
    finishedLongWork({ ...working, state: 'idle', unread: true, since }, HOUR, NOW);
  expect([finished(joinedAt - SECOND), finished(NOW)]).toEqual([false, true]);
});

test('a copy of a session on another machine is not that session', () => {
  const copy = { ...working, id: idOn('me@devbox', 'one'), transcriptId: 'one' };
  expect(splitId(copy.id)).toEqual({ id: 'one', host: 'me@devbox' });
  expect(isSession(copy, 'one')).toBe(false);
});

test.each([
  ['clocks that agree', 0, 100, 700, 0],
  ['one that is an hour ahead', 0, 100, HOUR + 50, -HOUR],
  ['the same again, measured a little differently', -HOUR, 100, HOUR + 400, -HOUR],
  ['an answer too slow to tell', 0, 8 * SECOND, 100, 0],
  ['one that has been put right', -HOUR, 100, 50, 0],
])('the shift for %s', (_, before, took, theirs, shift) => {
  expect(shiftFor(before, NOW, NOW + theirs, NOW + took)).toBe(shift);
});

test('the pause doubles to a limit, and is longer after a refusal or with nobody looking', () => {
  const pauses = [1, 2, 3, 6, 5000].map((failures) => pauseAfter(failures, 'unreachable', true));
  expect(pauses.map((pause) => pause / SECOND)).toEqual([1, 2, 4, 30, 30]);
  expect(pauseAfter(1, 'refused', true)).toBe(3 * MINUTE);
  expect(pauseAfter(1, 'unreachable', false)).toBe(10 * MINUTE);
});

test.each([
  [255, 'ssh: Could not resolve hostname devbox', 'unreachable'],
  [255, 'ssh: connect to host devbox port 22: Permission denied', 'unreachable'],
  [255, 'me@devbox: Permission denied (publickey).', 'refused'],
  [1, "'rookery' is not recognized as an internal or external command", 'missing'],
  [2, 'sh: 1: Syntax error', 'missing'],
])('ssh ending with %s, “%s”', (code, said, trouble) => {
  expect(troubleOf(code, said)).toBe(trouble);
});

test.each(['a b', '$(x)', '-x', "a'", ''])('“%s” never reaches a far shell', (id) => {
  expect(() => bridgeLine('path', 'attach', id)).toThrow(RangeError);
});
