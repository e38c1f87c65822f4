import { describe, expect, test } from 'vitest';
import { ago, boardOf, NOW, sessionOf } from '../../../../test/support/facts.js';
import * as r from '../../../../test/support/records.js';
import { Clock } from '../../../core/clock.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../core/thresholds.ts';

const asked = r.prompt(ago(5 * MINUTE));
const command = (at = ago(4 * MINUTE)) => r.call(at, 'Bash', { command: 'npm test' });
const done = r.turn(ago(MINUTE));
const waits = { status: 'waiting', statusAt: ago(3 * MINUTE) };

const check = (_, session, expected) => expect(sessionOf(session)).toMatchObject(expected);

describe('a running session', () => {
  test.each([
    [
      'is idle after Esc, which left no mark in the transcript',
      { records: [asked], entry: { status: 'idle' } },
      { state: 'idle', pile: 'recent', certain: true },
    ],
    [
      'is idle after its permission dialog was dismissed',
      { records: [asked, command()], entry: { status: 'idle' } },
      { state: 'idle', waitingOn: null, needsAttention: false },
    ],
    [
      'works from the moment a slow command is approved',
      { records: [asked, command()], entry: { status: 'busy' } },
      { state: 'working', since: NOW, doing: { activity: 'testing', subject: 'npm test' } },
    ],
    [
      'names the tool that it asks about',
      { records: [asked, command()], entry: waits },
      { waitingOn: { kind: 'permission', tool: 'Bash' }, since: waits.statusAt },
    ],
    [
      'waits on a question that is not in the transcript yet',
      { records: [asked], entry: { ...waits, waitingFor: 'question' } },
      { waitingOn: { kind: 'question' }, pile: 'needs-you', line: null },
    ],
    [
      'still needs you after days, and while other records arrive',
      {
        records: [r.prompt(ago(9 * DAY)), r.question(ago(9 * DAY)), r.system(NOW, 'informational')],
        entry: { status: 'waiting', waitingFor: 'question', statusAt: ago(9 * DAY) },
      },
      { pile: 'needs-you', needsAttention: true, line: 'Which one?' },
    ],
    [
      'no longer needs you once its question is cancelled',
      { records: [asked, r.question(ago(MINUTE))], entry: { status: 'idle' } },
      { state: 'idle', needsAttention: false, line: null },
    ],
    [
      'does not need you for a dialog that was just opened',
      { records: done, entry: { status: 'waiting', waitingFor: 'dialog' } },
      { state: 'waiting', needsAttention: false },
    ],
    [
      'needs you for a dialog after a minute',
      { records: done, entry: { ...waits, waitingFor: 'dialog' } },
      { pile: 'needs-you', needsAttention: true },
    ],
    [
      'is idle with a shell',
      { records: done, entry: { status: 'shell' } },
      { state: 'idle', shells: 1, pile: 'unread' },
    ],
    ...['unknown', undefined].map((status) => [
      `falls back to the transcript when its status is ${status}`,
      { records: [asked, r.question(ago(MINUTE))], entry: { status } },
      { waitingOn: { kind: 'question' }, live: true, certain: false },
    ]),
    [
      'works through a long turn, however old its registry file is',
      { records: [r.prompt(ago(DAY)), command()], entry: { status: 'busy', statusAt: ago(DAY) } },
      { pile: 'working', live: true },
    ],
    [
      'may be stuck after 15 silent minutes, but raises no alert',
      { records: [r.prompt(ago(HOUR))], entry: { status: 'busy', statusAt: ago(HOUR) } },
      { state: 'working', pile: 'stuck', needsAttention: false },
    ],
    [
      'is not stuck while a subagent writes',
      {
        records: [r.prompt(ago(HOUR)), r.call(ago(HOUR), 'Agent')],
        subagents: [[asked, command()]],
        entry: { status: 'busy', statusAt: ago(HOUR) },
      },
      { pile: 'working', subagents: 1 },
    ],
    [
      'is stuck at the usage limit, with the time it resets',
      {
        records: [asked, r.apiError(NOW, 'You’ve hit your limit · resets 11pm (Asia/Tokyo)')],
        entry: {},
      },
      { pile: 'stuck', error: { kind: 'limit', resetsAt: NOW + 2 * HOUR }, needsAttention: true },
    ],
    [
      'has got over an error once it is prompted again',
      { records: [asked, r.apiError(ago(MINUTE))], entry: { promptedAt: NOW } },
      { state: 'idle', error: null },
    ],
    [
      'in two processes has the more urgent state',
      { records: done, entries: [{ pid: 1 }, { pid: 2, ...waits }] },
      { state: 'waiting', processes: 2 },
    ],
  ])('%s', check);
});

describe('a session with no process', () => {
  const closed = { state: 'idle', live: false, certain: true, needsAttention: false };
  test.each([
    ['is closed, and not unread', { records: done }, { ...closed, pile: 'recent', ended: null }],
    ['may have ended mid-turn', { records: [asked, command()] }, { ...closed, ended: 'mid-turn' }],
    ['or on a question', { records: [asked, r.question(NOW)] }, { ...closed, ended: 'question' }],
    ['or on an error', { records: [asked, r.apiError(NOW)] }, { ...closed, ended: 'error' }],
    ['is closed if it died idle', { records: done, entry: { process: 'died' } }, closed],
    [
      'is closed if the machine has restarted',
      { records: [asked], entry: { process: 'rebooted', status: 'busy' } },
      closed,
    ],
    [
      'has crashed if it died waiting',
      { records: [asked, command()], entry: { process: 'died', ...waits } },
      { error: { kind: 'crash' }, pile: 'stuck', live: false, needsAttention: true },
    ],
    [
      'has not crashed if it was resumed and closed since',
      { records: done, entry: { process: 'died', ...waits } },
      closed,
    ],
    [
      'is not working because its job was left saying so',
      { records: done, job: { status: 'working' } },
      { state: 'idle', where: 'background', pile: 'unread' },
    ],
    [
      'needs you if its job asks',
      { records: done, job: { status: 'asks' } },
      { pile: 'needs-you' },
    ],
    ['failed to start as a job', { job: { status: 'failed' } }, { error: { kind: 'start' } }],
  ])('%s', check);
});

describe('where only the transcript can say', () => {
  const copied = (records, subagents) => ({ records, subagents, copied: true });
  const launched = [asked, ...r.backgroundAgent(ago(4 * MINUTE), 'a1')];
  const launchedTwo = [...launched, ...r.backgroundAgent(ago(4 * MINUTE), 'a2')];
  test.each([
    [
      'a fresh call is work',
      copied([asked, command(ago(30 * SECOND))]),
      { state: 'working', certain: false },
    ],
    [
      'a call with no result for a minute may be a permission',
      copied([asked, command()]),
      { waitingOn: { kind: 'permission', tool: 'Bash' }, certain: false },
    ],
    ['Esc ends the turn', copied([asked, command(), r.interrupt(NOW)]), { state: 'idle' }],
    [
      'a turn that ends while a subagent runs is still work',
      copied([...launched, r.reply(ago(MINUTE))]),
      { state: 'working', needsAttention: false },
    ],
    [
      'and stays so when one of two has finished',
      copied([...launchedTwo, r.taskEnded(ago(2 * MINUTE), 'a1'), r.reply(ago(MINUTE))]),
      { state: 'working', subagents: 1, needsAttention: false, unread: false },
    ],
    [
      'undated records leave an old session old',
      copied([...r.turn(ago(8 * DAY)), r.title('New'), { type: 'last-prompt' }, { type: 'user' }]),
      { pile: 'archive', lastActiveAt: ago(8 * DAY) },
    ],
    [
      'a pid from another namespace proves nothing',
      { records: [asked, r.question(NOW)], entry: { process: 'unchecked' } },
      { state: 'waiting', live: true, certain: false },
    ],
  ])('%s', check);
});

describe('a desktop session', () => {
  const record = { lastActivityAt: ago(MINUTE) };
  const summary = (status_category) => ({ status_category, status_detail: 'Pick a port' });
  test.each([
    ['is unread until focused', { records: done, desktop: record }, { pile: 'unread' }],
    [
      'is read once focused',
      { records: done, desktop: { ...record, lastFocusedAt: NOW } },
      { pile: 'recent', id: 'local_s0', where: 'desktop' },
    ],
    [
      'is live while its transcript works',
      { records: [r.prompt(NOW)], desktop: record },
      { state: 'working', live: true, certain: false },
    ],
    [
      'needs you when the app says so',
      { records: done, desktop: { ...record, postTurnSummary: summary('blocked') } },
      { pile: 'needs-you', line: 'Pick a port' },
    ],
    [
      'is stuck when the app reports an error',
      { desktop: { ...record, error: 'Overloaded', errorAt: ago(MINUTE) } },
      { pile: 'stuck', error: { kind: 'api' } },
    ],
    [
      'failed to start after ten minutes',
      { desktop: { ...record, pendingFirstStart: { since: ago(11 * MINUTE) } } },
      { error: { kind: 'start' } },
    ],
  ])('%s', check);
});

test('sessions never prompted and automated runs neither bury nor alert, unless they wait', () => {
  const run = (records, entry) => ({ records, entry: { entrypoint: 'sdk-cli', ...entry } });
  const { sessions } = boardOf([
    { id: 'fresh', entry: {} },
    { id: 'failed', ...run([asked, r.apiError(NOW)]) },
    { id: 'asks', ...run([asked, command()], waits) },
    { id: 'mine', records: done },
  ]);
  expect(sessions.map(({ id, fold, needsAttention }) => [id, fold, needsAttention])).toEqual([
    ['asks', null, true],
    ['failed', 'automated', false],
    ['mine', null, false],
    ['fresh', 'quiet', false],
  ]);
});

test('the clock learns when the board will next change by itself', () => {
  const clock = new Clock(NOW);
  boardOf([{ entry: { status: 'waiting', waitingFor: 'dialog' } }], { clock });
  expect(clock.nextDeadline).toBe(NOW + MINUTE);
});
