import { expect, test } from 'vitest';
import { ago, NOW, sessionOf } from '../../../test/support/facts.js';
import { apiError, call, denial, interrupt, prompt, reply } from '../../../test/support/records.js';
import type { Session, State } from '../session/session.ts';
import { HOUR, MINUTE, SECOND } from '../thresholds.ts';
import { finishedLongWork, workedAfter } from './alert.ts';

test.each<[string, string, number]>([
  ['a plain turn', 'idle 0, working 10, idle 100', 90],
  ['a turn with a wait in it', 'working 0, waiting 50, working 500, idle 520', 70],
  ['news that changes no state', 'working 0, working 0, idle 30, idle 30', 30],
  ['a wait too short to be seen', 'working 0, working 40, idle 70', 70],
  ['the turn after a long one', 'working 0, idle 100, working 200, idle 205', 5],
  ['the turn after an error', 'working 0, error 100, working 200, idle 205', 5],
  ['a turn that ends at its question', 'working 0, waiting 100, idle 200', 100],
  ['a guess, dated from its prompt', 'working 0, waiting 20, working 0, idle 90', 90],
])('the work in %s', (_, story, seconds) => {
  const [first, ...rest] = story.split(', ').map((step) => {
    const [state, at] = step.split(' ');
    return { state: state as State, since: Number(at) * SECOND } as Session;
  });
  let [worked, before] = [0, first as Session];
  for (const after of rest) [worked, before] = [workedAfter(worked, before, after), after];
  expect(worked).toBe(seconds * SECOND);
});

const ended = (last: object, more = {}) =>
  sessionOf({
    records: [prompt(ago(HOUR)), call(ago(30 * MINUTE), 'Bash'), last],
    entry: {},
    ...more,
  });

test.each<[string, Session, boolean]>([
  ['a reply', ended(reply(NOW)), true],
  ['an interrupt', ended(interrupt(NOW)), false],
  ['a denial', ended(denial(NOW, 'Bash')), false],
  ['an error, which alerts by itself', ended(apiError(NOW)), false],
  ['a reply while subagents work on', ended(reply(NOW), { entry: { status: 'busy' } }), false],
  ['a script’s reply', ended(reply(NOW), { entry: { entrypoint: 'sdk-cli' } }), false],
  ['a snoozed reply', ended(reply(NOW), { marks: { snooze: { at: NOW, until: 'woken' } } }), false],
  ['a reply heard late', ended(reply(NOW), { entry: { statusAt: ago(2 * MINUTE) } }), false],
])('long work that ends in %s', (_, session, tells) => {
  expect(finishedLongWork(session, 2 * MINUTE, NOW)).toBe(tells);
});

test('a minute is not long', () => {
  expect(finishedLongWork(ended(reply(NOW)), MINUTE, NOW)).toBe(false);
});
