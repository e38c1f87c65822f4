import { expect, test } from 'vitest';
import { blankFields, type Closing, type Snapshot } from '../session/snapshot.ts';
import { DAY, HOUR, MINUTE } from '../thresholds.ts';
import { offeredIn } from './offer.ts';
import { type Circumstances, type Remembered, remember } from './remember.ts';

const NOON = Date.UTC(2026, 5, 10, 12);
const OPENED = NOON - 2 * DAY;

const closed = (id: string, closing?: Closing): Snapshot => ({
  fields: { ...blankFields('any', id, id, OPENED), transcriptId: id },
  needsUser: false,
  times: { beganAt: 0, promptedAt: 0, lookedAt: 0, finishedAt: 0, recordedAt: 0 },
  profileDir: '/profile',
  destination: { kind: 'unknown' },
  can: [],
  closing,
});
function open(id: string, pid = id.charCodeAt(0), startedAt = OPENED): Snapshot {
  const { fields, ...rest } = closed(id);
  const process = { pid, startedAt, isAlive: true, heardAt: 0, wasCleared: false };
  return { ...rest, fields: { ...fields, live: true }, process };
}
const ended = (id: string, after = 0) => closed(id, { at: NOON + after });
const killed = (id: string) => closed(id, {});

/** A look at the sessions, so many ms after noon. The first is by a hub that has just started. */
type Look = [after: number, Snapshot[], Partial<Circumstances>?];
const AFRESH = { isWatching: false };
const REBOOTED = { ...AFRESH, bootedAt: NOON + MINUTE };
const [A, B, C] = [open('a'), open('b'), open('c')];

function offerAfter(looks: Look[]): Remembered[] {
  const step = (before: Remembered[], [after, snapshots, given]: Look, index: number) => {
    const usual = { bootedAt: 0, isWatching: index > 0, stoppedAt: 0, isRead: () => true };
    return remember(before, snapshots, { ...usual, now: NOON + after, ...given });
  };
  return offeredIn(looks.reduce(step, []));
}

// biome-ignore format: a table
test.each<[string, Look[], string]>([
  ['ended together under a hub', [[-1, [A, B, C]], [0, [closed('a'), closed('b'), C]]], 'ab'],
  ['ended one by one within seconds', [[-1, [A, B]], [0, [closed('a'), B]], [1500, [closed('a'), closed('b')]]], 'ab'],
  ['quit one after the other', [[-1, [A, B]], [0, [closed('a'), B]], [4000, [closed('a'), closed('b')]]], ''],
  ['one quit with /exit just before', [[-1, [A, B, C]], [0, [closed('a', { isQuit: true }), ended('b'), ended('c')]]], 'bc'],
  ['one cleared just before', [[-1, [A, B]], [0, [ended('a'), open('c', 97), B]], [900, [ended('a'), ended('c'), ended('b')]]], 'bc'],
  ['ended together with no hub ever', [[HOUR, [ended('a'), ended('b', 80), ended('c', -MINUTE)]]], 'ab'],
  ['killed with no hub ever', [[HOUR, [killed('a'), killed('b'), closed('c')]]], 'ab'],
  ['gone without a trace while the hub was down', [[-1, [A, B]], [HOUR, [closed('a'), closed('b')], AFRESH]], 'ab'],
  ['quit at different times while the hub was down', [[-1, [A, B]], [HOUR, [ended('a'), ended('b', MINUTE)], REBOOTED]], ''],
  ['the only one, killed', [[HOUR, [killed('a')]], [2 * HOUR, [killed('a')], REBOOTED]], ''],
  ['the only one, in a power cut', [[HOUR, [killed('a')], REBOOTED]], 'a'],
  ['the only one, in a shutdown', [[-1, [A]], [HOUR, [ended('a')], { ...REBOOTED, stoppedAt: NOON }]], 'a'],
  ['one whose transcript has gone', [[-1, [A, B]], [HOUR, [closed('a')], AFRESH]], 'ab'],
  ['in a profile that is no longer read', [[-1, [A, B]], [HOUR, [], { ...AFRESH, isRead: () => false }]], ''],
  ['one resumed since, and quit', [[1, [ended('a'), ended('b')]], [HOUR, [ended('a', MINUTE), ended('b')], AFRESH]], 'b'],
  ['one resumed by hand', [[1, [ended('a'), ended('b')]], [HOUR, [open('a', 1, NOON + 9), ended('b')]]], 'b'],
  ['yesterday’s shutdown and today’s', [[1, [ended('a', -DAY), ended('b', -DAY), ended('c'), ended('d')]]], 'cd'],
  ['a holiday later', [[1, [ended('a'), ended('b')]], [20 * DAY, [ended('a'), ended('b')], AFRESH]], 'ab'],
  ['long before Rookery first ran', [[20 * DAY, [ended('a'), ended('b')]]], ''],
])('%s', (_, looks, expected) => {
  const ids = offerAfter(looks).map(({ id }) => id);
  expect(ids.sort().join('')).toBe(expected);
});

test.each([
  ['just after it closed leave it as it was seen', 200, 'waiting'],
  ['of a later run decide its state', MINUTE, 'working'],
])('records %s', (_, after, state) => {
  const waiting: Snapshot = { ...A, fields: { ...A.fields, state: 'waiting' } };
  const cutOff = ended('a', after);
  cutOff.fields.ended = 'mid-turn';
  const offer = offerAfter([
    [-1, [waiting, B]],
    [0, [closed('a'), B]],
    [after, [cutOff, ended('b', after)]],
  ]);
  expect(offer.find(({ id }) => id === 'a')?.state).toBe(state);
});
