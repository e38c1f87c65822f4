import { expect, test } from 'vitest';
import { ago, NOW, sessionOf } from '../../../test/support/facts.js';
import { apiError, call, prompt, turn } from '../../../test/support/records.js';
import { HOUR, MINUTE } from '../../core/thresholds.ts';
import { hasRoom, moodOf } from './mood.ts';

const midTurn = (at = NOW) => [prompt(at), call(at, 'Bash')];
const marks = { snooze: { at: NOW + 1, until: 'woken' } };
const [busy, waiting] = [{ status: 'busy' }, { status: 'waiting' }];

test.each([
  ['at rest', { records: turn(NOW), entry: {} }, 'idle'],
  ['at rest and snoozed', { records: turn(NOW), entry: {}, marks }, 'asleep'],
  ['at work', { records: midTurn(), entry: busy }, 'working'],
  ['at work and snoozed', { records: midTurn(), entry: busy, marks }, 'working'],
  ['silent', { records: midTurn(ago(HOUR)), entry: { ...busy, statusAt: ago(HOUR) } }, 'stalled'],
  ['waiting', { records: midTurn(), entry: waiting }, 'calling'],
  ['waiting and snoozed', { records: midTurn(), entry: waiting, marks }, 'waiting'],
  [
    'in a new dialog',
    { records: turn(NOW), entry: { ...waiting, waitingFor: 'dialog' } },
    'waiting',
  ],
  ['failed', { records: [prompt(ago(MINUTE)), apiError(NOW)], entry: {} }, 'error'],
  ['crashed', { records: midTurn(ago(MINUTE)), entry: { ...busy, process: 'died' } }, 'error'],
  ['a job that asks', { records: turn(NOW), job: { status: 'asks' } }, 'calling'],
  ['guessed to work', { records: midTurn(), copied: true }, 'working'],
  ['guessed to rest', { records: turn(NOW), copied: true }, 'no room'],
  ['closed', { records: turn(NOW) }, 'no room'],
  ['closed mid-turn', { records: midTurn() }, 'no room'],
])('a session that is %s', (_, facts, mood) => {
  const session = sessionOf(facts);
  expect(hasRoom(session) ? moodOf(session) : 'no room').toBe(mood);
});
