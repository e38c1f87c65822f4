// `old-history.db.gz` is the history.db that release 0.2.0 wrote at `NOW`. It indexed these
// transcripts, in this order and in a home at `OLD_HOME`, and then recorded `WAITS`.
import * as r from './records.js';

export const NOW = Date.parse('2026-03-10T12:00:00Z');
export const OLD_HOME = '/tmp/old-home';
export const COPIED = '0c0c0c0c-0000-4000-8000-000000000000';

const at = (minutes) => Date.parse('2026-03-08T10:00:00Z') + minutes * 60_000;
const turn = (minutes, fields) => [r.prompt(at(minutes), 'Go', fields), r.reply(at(minutes + 1))];
const title = (customTitle) => ({ type: 'custom-title', customTitle });
const bookkeeping = { type: 'last-prompt' };
const asks = (minutes, command) => [
  r.call(at(minutes), 'Bash', { command }, { callId: `call-${minutes}` }),
  r.result(at(minutes + 1), `call-${minutes}`),
];

/** Records are known by their ids, so these have to be the same on every run. */
function withSteadyIds(record) {
  if (!record.uuid) return record;
  const uuid = `${record.type} ${record.timestamp}`;
  return { ...record, uuid, message: record.message && { ...record.message, id: uuid } };
}

const TRANSCRIPTS = {
  fork: [...turn(0), ...turn(10), bookkeeping, r.cost(2.5, at(-1))],
  parent: [...turn(0), bookkeeping, r.cost(2, at(-1))],
  branch: [
    ...r.branchedFrom('parent', turn(0)),
    title('Sack the baker (Branch)'),
    ...turn(20),
    r.cost(2.25, at(19)),
  ],
  prompts: [
    ...turn(30, { origin: { kind: 'plugin' } }),
    r.queuedCommand(at(30.5), 'And the docs'),
    r.prompt(at(32), 'Another Claude session sent a message:\n<teammate-message>'),
    r.teammateSpawned(at(32.5), 'crew'),
    r.reply(at(33)),
  ],
  teammate: r.ofTeammate('crew', [r.prompt(at(34), '<teammate-message>'), r.reply(at(35))]),
  [`${COPIED}.sync-conflict-20260101-101010-ABCDEFG`]: [...turn(40), r.cost(1)],
  [COPIED]: [...turn(40), r.cost(1), ...turn(42), r.cost(3)],
  'late-exit': [...turn(50, { cwd: '/client-a/api' }), r.command(at(1500), 'context'), r.cost(4)],
  waits: [
    r.prompt(at(60)),
    ...asks(61, 'PASSWORDS=(hunter2 x); ./try.sh'),
    ...asks(63, 'npm test && rm -rf dist'),
    r.reply(at(65)),
  ],
  // The transcripts from here on have been deleted since.
  'gone-parent': [title('Mine'), ...turn(70, { cwd: '/client-b/api' }), r.cost(1, at(69))],
  'gone-branch': [
    ...r.branchedFrom('gone-parent', turn(70)),
    title('Sack the cook (Branch 2)'),
    ...turn(80),
    r.queuedCommand(at(80.5), 'And the docs'),
    r.cost(1.5, at(79)),
  ],
};

export const WAITS = Object.entries({ hunter2: 61, 'npm test': 63 }).map(([command, minutes]) => ({
  sessionId: 'waits',
  state: 'waiting',
  kind: 'permission',
  tool: 'Bash',
  command,
  since: at(minutes + 0.25),
  from: at(minutes + 0.25),
  to: at(minutes + 0.75),
}));

export const OLD_TRANSCRIPTS = Object.entries(TRANSCRIPTS).map(([id, records]) => ({
  id,
  records: records.map(withSteadyIds),
}));
