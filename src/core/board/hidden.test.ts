// Nothing but the user's own mark hides a session that works, waits or will wake.
import { expect, test } from 'vitest';
import { ago, assemble, boardOf, factsOf, NOW, sessionOf } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { board as en } from '../../text/en/board.ts';
import { callOf, statusOf } from '../../text/phrases.ts';
import { pileReasonOf } from '../../text/pile-reason.ts';
import { searchIn } from '../../text/search.ts';
import { Clock } from '../clock.ts';
import { canToggleRead, patched, patchFor } from '../marks/marking.ts';
import { DAY, HOUR, MINUTE } from '../thresholds.ts';
import { firstToSee, headCounts } from './order.ts';
import { isReapable } from './reaping.ts';

const finished = (at) => ({ records: r.turn(at), entry: { statusAt: at } });
const working = (at) => ({ records: [r.prompt(at)], entry: { status: 'busy', statusAt: at } });
const waiting = (at) => ({ records: [r.prompt(at)], entry: { status: 'waiting', statusAt: at } });
const outcome = (at, toolUseResult, words = 'ok') => r.result(at, 'call', words, { toolUseResult });

test.each([
  ['after the last prompt', { closedAt: ago(MINUTE), at: NOW }, 'archive'],
  ['during a turn that is unread', { closedAt: ago(5 * MINUTE + 1000), at: NOW }, 'unread'],
  ['before the last prompt', { closedAt: ago(HOUR), at: NOW }, 'unread'],
  ['at a time unknown, but was seen merged before that prompt', { at: ago(HOUR) }, 'unread'],
])('a pull request that merged %s', (_, check, pile) => {
  const link = r.prLink(7);
  const records = [...r.turn(ago(2 * HOUR)), link, ...r.turn(ago(5 * MINUTE))];
  const checks = { [link.prUrl]: { state: 'merged', ...check } };
  expect(sessionOf({ records, entry: {}, checks }).pile).toBe(pile);
});

test.each([
  ['waits', waiting, 'needs-you'],
  ['works', working, 'working'],
])('an older run of a scheduled task that %s is not archived', (_, scene, pile) => {
  const run = (createdAt) => ({ createdAt, lastActivityAt: createdAt, scheduledTaskId: 'nightly' });
  const older = { ...scene(ago(MINUTE)), desktop: run(ago(DAY)) };
  const { sessions } = boardOf([older, { desktop: run(ago(HOUR)) }]);
  expect(sessions.find(({ id }) => id === 'local_s0')).toMatchObject({ pile, archive: null });
});

test('a guess of work that is a week old has ended, and only so is archived', () => {
  expect(sessionOf({ records: [r.prompt(ago(8 * DAY))], copied: true })).toMatchObject({
    state: 'idle',
    ended: 'mid-turn',
    pile: 'archive',
  });
});

test('a session that was left waiting is named in the header, and u counts it again', () => {
  const left = { ...waiting(ago(HOUR)), marks: { attachedAt: ago(MINUTE) } };
  const row = sessionOf(left);
  expect(callOf({ ...en, needYou: String }, [row])).toBe('1 still waits');
  expect(canToggleRead(row)).toBe(true);
  const marks = patched(left.marks, patchFor({ action: 'unread' }, row, NOW));
  expect(sessionOf({ ...left, marks })).toMatchObject({ needsAttention: true, unread: false });
});

test('a turn that has finished comes before an error that was read', () => {
  const records = [r.prompt(ago(DAY)), r.apiError(ago(HOUR))];
  const read = { records, entry: {}, marks: { readAt: ago(MINUTE) } };
  expect(firstToSee(boardOf([read, finished(NOW)]).sessions).id).toBe('s1');
});

test.each([{ snooze: { at: NOW, until: 'woken' } }, { settledAt: NOW }])(
  'a working session marked %j is in no count',
  (marks) => {
    expect(headCounts(boardOf([{ ...working(ago(MINUTE)), marks }]).sessions).working).toBe(0);
  },
);

test('a session that will wake says when, and is not quiet, archived or reaped', () => {
  const at = ago(40 * DAY);
  const records = [r.prompt(at), outcome(at, { scheduledFor: NOW + 15 * MINUTE }), r.reply(at)];
  const session = { records, entry: { background: true, statusAt: at }, job: { updatedAt: at } };
  const facts = factsOf([{ ...session, marks: { readAt: at + 1 } }]);
  const { board, resolvedSessions } = assemble(facts, facts.marks, new Clock(NOW));
  expect(board.sessions).toMatchObject([{ pile: 'recent', fold: null, archive: null }]);
  expect(statusOf(en, board.sessions[0], NOW + 1000)).toBe('Wakes in 15 min');
  expect(isReapable(resolvedSessions[0], NOW)).toBe(false);
  expect(sessionOf({ records }).wakesAt).toBeNull();
});

const created = (recurring) =>
  outcome(ago(HOUR), { id: 'job', recurring, nextFireAt: ago(4 * MINUTE), maxAgeMs: DAY });
const fired = (fields) => r.system(ago(4 * MINUTE), 'scheduled_task_fire', fields);
const tick = fired({ taskId: 'job', cron: '*/5 * * * *' });

test.each([
  ['repeats', [created(true), tick], NOW + MINUTE],
  ['ran once', [created(false), tick], null],
  ['was deleted', [created(true), tick, outcome(NOW, { id: 'job' }, 'Cancelled job job.')], null],
  ['has a time that is no cron', [created(true), fired({ taskId: 'job', cron: 'soon' })], null],
  ['never fired', [created(false)], null],
  ['fired', [outcome(ago(HOUR), { scheduledFor: NOW }), fired({ cronKind: 'loop' })], null],
])('a schedule that %s', (_, records, wakesAt) => {
  expect(sessionOf({ records: [...records, r.reply(NOW)], entry: {} }).wakesAt).toBe(wakesAt);
});

test('of two calls that began to wait together, neither is named', () => {
  const asking = (command) =>
    r.sidechain(r.prompt(ago(2000)), r.call(ago(1000), 'Bash', { command }));
  const session = { ...waiting(ago(1000)), subagents: [asking('pytest'), asking('terraform')] };
  expect(sessionOf(session)).toMatchObject({ waitingOn: { kind: 'permission' }, doing: null });
});

test('a branch is titled after its parent, never after its first prompt', () => {
  const fork = { forkedFrom: { sessionId: 's0' } };
  const named = (customTitle) => ({ type: 'custom-title', customTitle });
  const branch = { records: [r.prompt(NOW, 'Secret', fork), named('Secret (Branch 2)')] };
  const { sessions } = boardOf([{ records: [...r.turn(ago(HOUR)), named('Till')] }, branch]);
  expect(sessions.map(({ title }) => title)).toEqual(['Till (Branch 2)', 'Till']);
});

test('projects of one name get as much of their parents as tells them apart', () => {
  const cwds = ['/w/client-a/api', '/w/client-b/api', '/w/client-b/web'];
  const { sessions } = boardOf(cwds.map((cwd) => ({ entry: { cwd } })));
  expect(sessions.map(({ project }) => project)).toEqual(['client-a/api', 'client-b/api', 'web']);
});

test('a background session stays one after its job is deleted', () => {
  const records = [r.prompt(ago(HOUR), 'Go', { sessionKind: 'bg' })];
  expect(sessionOf({ records })).toMatchObject({ where: 'background', jobId: null });
});

test.each([
  [working(ago(40 * MINUTE)), 'Stuck?: no record for 40 min'],
  [finished(NOW), 'Unread: a turn finished after you last looked'],
  [{ ...finished(ago(HOUR)), marks: { settledAt: NOW } }, 'Settled: Settled by you'],
])('the reason for a pile is given', (session, reason) => {
  expect(pileReasonOf(en, sessionOf(session), NOW)).toBe(reason);
});

test.each(['checkout', 'mine', 'billing', '/work/shop/billing'])('the filter finds %s', (query) => {
  const entry = { cwd: '/work/shop/billing/src' };
  const row = sessionOf({ records: [r.title('Checkout')], entry, marks: { alias: 'Mine' } });
  expect(searchIn(en)(query)(row)).toBe(true);
  expect(searchIn(en)(`${query}x`)(row)).toBe(false);
});

test('a clock that is ahead for a moment deletes no snooze', () => {
  const snooze = { at: NOW, until: NOW + HOUR };
  const facts = factsOf([{ ...finished(ago(HOUR)), marks: { snooze } }]);
  const { board, upkeep } = assemble(facts, facts.marks, new Clock(NOW + 365 * DAY));
  expect(board.sessions[0].snoozedUntil).toBeNull();
  expect(upkeep.size).toBe(0);
});
