import { expect, test } from 'vitest';
import { assemble, factsOf, NOW } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { Clock } from '../clock.ts';
import { SECOND } from '../thresholds.ts';
import { BoardObserver } from './board-observer.ts';
import { periodOf } from './calendar.ts';
import { tally } from './tally.ts';

const at = (seconds: number) => NOW + seconds * SECOND;
const entry = (status: string, since: number, more = {}) => ({
  status,
  statusAt: at(since),
  ...more,
});
const asks = [r.prompt(at(0)), r.call(at(5), 'Bash', { command: 'npm test' })];

/** Each step is a look at one session so many seconds after the hub started, or only a pulse. */
function watch(...steps: [number, object?][]) {
  const observer = new BoardObserver(NOW);
  for (const [seconds, session] of steps) {
    const facts = factsOf(session ? [{ records: asks, ...session }] : []);
    const { resolvedSessions, board } = assemble(facts, facts.marks, new Clock(at(seconds)));
    if (session) observer.observe(resolvedSessions, board.sessions, at(seconds));
    else observer.pulse(at(seconds));
  }
  const { observed, boardFacts } = observer.take();
  const told = observed
    .filter(({ from, to }) => to > from)
    .map(({ state, from, to }) => `${state} ${(from - NOW) / SECOND}-${(to - NOW) / SECOND}`);
  return { observed, boardFacts, told, observer };
}

test('lengths are the registry’s, however late the hub looks', () => {
  const { told, observed, observer } = watch(
    [2, { entry: entry('busy', 1) }],
    [7, { entry: entry('waiting', 6) }],
    [31, { entry: entry('busy', 30) }],
    [41, { entry: entry('idle', 40) }],
  );
  expect(told).toEqual(['working 1-6', 'waiting 6-30', 'working 30-40', 'idle 40-41']);
  expect(observed[1]).toMatchObject({ tool: 'Bash', command: 'npm test', rule: 'Bash(npm test)' });
  expect(observer.busyPids).toEqual([]);
});

test.each([
  [
    'what came before the hub is not measured',
    [[1, { entry: entry('waiting', -600) }], [10]],
    ['waiting 0-10'],
  ],
  [
    'two waits in a row are two, though the work between them was missed',
    [
      [7, { entry: entry('waiting', 6) }],
      [21, { entry: entry('waiting', 20) }],
    ],
    ['waiting 6-20', 'waiting 20-21'],
  ],
  [
    'a dialog of the user’s own is not a wait',
    [[7, { entry: entry('waiting', 6, { waitingFor: 'dialog' }) }]],
    ['idle 6-7'],
  ],
  [
    'work ends when a process that crashed was last seen',
    [
      [6, { entry: entry('busy', 0) }],
      [20],
      [35, { entry: entry('busy', 0, { process: 'died' }) }],
    ],
    ['working 0-20'],
  ],
  [
    'a wait ends when its terminal is closed',
    [[7, { entry: entry('waiting', 6) }], [20], [30, {}]],
    ['waiting 6-30'],
  ],
  ['a guess is not recorded', [[70, { copied: true }]], []],
  [
    'an idle night needs no pulse',
    [
      [1, { entry: entry('idle', 0) }],
      [9001, { entry: entry('busy', 9000) }],
    ],
    ['idle 0-9000', 'working 9000-9001'],
  ],
])('%s', (_, steps, expected) => expect(watch(...steps).told).toEqual(expected));

test('a wait learns its call from a transcript that is late, and the next call is another wait', () => {
  const lint = r.call(at(5), 'Bash', { command: 'npm run lint' }, { callId: 'second' });
  const { observed } = watch(
    [7, { entry: entry('waiting', 6), records: [r.prompt(at(0))] }],
    [8, { entry: entry('waiting', 6) }],
    [
      20,
      {
        entry: entry('waiting', 6),
        records: [
          ...asks,
          r.result(at(19), 'Bash'),
          { ...lint, timestamp: new Date(at(19)).toISOString() },
        ],
      },
    ],
  );
  expect(observed).toMatchObject([
    { from: at(6), to: at(20), rule: 'Bash(npm test)' },
    { from: at(20), rule: 'Bash(npm run lint)' },
  ]);
});

function reviewOf(observed: object[], lastAt: number, inferred: object[] = []) {
  const past = { id: 's0', firstAt: at(0), lastAt, counts: [], costs: [], inferred, observed };
  return tally({ pasts: [past], denied: new Set() }, periodOf({ days: 1, zone: 'UTC' }, NOW), null);
}

test('a wait that a hub finds still open counts from its start, and once', () => {
  const wait = { state: 'waiting', kind: 'permission', since: at(10) };
  const observed = [
    { ...wait, from: at(100), to: at(110) },
    { ...wait, from: at(200), to: at(210) },
  ];
  expect(
    reviewOf(observed, at(215), [{ state: 'working', from: at(0), to: at(215) }]),
  ).toMatchObject({
    totals: { workingMs: 15 * SECOND, waitingMs: 200 * SECOND },
    waits: [{ count: 1, waitingMs: 200 * SECOND }],
  });
});

test('an error lasts until the next prompt, and shows even if none comes', () => {
  const records = [r.prompt(at(0)), r.apiError(at(5))];
  const failed: [number, object][] = [
    [1, { entry: entry('busy', 0) }],
    [6, { entry: entry('idle', 5), records }],
    [20, { entry: entry('idle', 5), records }],
  ];
  expect(reviewOf(watch(...failed).observed, at(5)).sessions).toMatchObject([
    { endedAt: at(5), timeline: [{ state: 'working' }, { state: 'error', to: at(20) }] },
  ]);
  const prompted = { entry: entry('idle', 5), records: [...records, r.prompt(at(30))] };
  expect(watch(...failed, [30, prompted]).told).toEqual(['working 0-5', 'error 5-30']);
});

test('sleep is neither work nor waiting, even where the transcript runs through it', () => {
  const { told, observed } = watch(
    [1, { entry: entry('busy', 0) }],
    [7, { entry: entry('waiting', 6) }],
    [20],
    [620],
    [631, { entry: entry('busy', 630) }],
    [641, { entry: entry('idle', 640) }],
  );
  expect(told).toContain('asleep 20-620');
  const inferred = [{ state: 'working', from: at(0), to: at(640) }];
  expect(reviewOf(observed, at(640), inferred)).toMatchObject({
    totals: { workingMs: 16 * SECOND, waitingMs: 24 * SECOND, unmeasuredMs: 0 },
    waits: [{ count: 1, waitingMs: 24 * SECOND }],
  });
});

const YEAR = 365 * 24 * 3600;

test.each([
  ['ahead', YEAR, 'busy'],
  ['behind', -YEAR, 'busy'],
  ['ahead', YEAR, 'idle'],
  ['behind', -YEAR, 'idle'],
])(
  'a clock that is a year %s for a moment (%i s) hides no work of a %s session',
  (_, by, status) => {
    const { observed } = watch(
      [1, { entry: entry(status, 0) }],
      [10],
      [by + 12],
      [by + 18],
      [20],
      [31, { entry: entry('waiting', 30) }],
      [41, { entry: entry('idle', 40) }],
    );
    const unwatched = [-600, 600].map((from) => ({
      state: 'working',
      from: at(from),
      to: at(from + 60),
    }));
    expect(reviewOf(observed, at(660), unwatched).totals).toMatchObject({
      workingMs: (status === 'busy' ? 140 : 120) * SECOND,
      unmeasuredMs: 120 * SECOND,
      waitingMs: 10 * SECOND,
    });
  },
);

test('a running session’s cost and alias are noted when they change, and only then', () => {
  const costing = (totalCostUSD: number) => ({
    entry: entry('busy', 0),
    records: [...asks, { type: 'cost-state', totalCostUSD }],
    marks: { alias: 'Till' },
  });
  const { boardFacts } = watch([6, costing(1)], [7, costing(1)], [8, costing(1.5)], [9, {}]);
  const noted = boardFacts.map(({ cost, boardTitle }) => [cost?.usd, boardTitle]);
  expect(noted).toEqual([
    [1, 'Till'],
    [1.5, 'Till'],
    [undefined, undefined],
  ]);
});
