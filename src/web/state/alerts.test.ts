import { expect, test, vi } from 'vitest';
import { ago, boardOf, NOW } from '../../../test/support/facts.js';
import { prompt, reply } from '../../../test/support/records.js';
import { changesBetween } from '../../core/changes.ts';
import { HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import { alertsTo } from './alerts.ts';
import { board } from './board.ts';

test.each([
  ['a short turn', 10 * SECOND, []],
  ['a long turn', 3 * MINUTE, [3 * MINUTE + 5 * SECOND]],
])('the sleep in the middle of %s is not counted as work', (_, beforeSleep, told) => {
  const [sleptAt, wokeAt] = [ago(8 * HOUR), ago(5 * SECOND)];
  const statusAt = sleptAt - beforeSleep;
  const busy = boardOf([{ records: [prompt(statusAt)], entry: { status: 'busy', statusAt } }]);
  const done = boardOf([{ records: [prompt(statusAt), reply(NOW)], entry: {} }]);
  const alert = vi.fn();
  const hear = alertsTo(alert);
  board.value = busy;

  hear({ type: 'snapshot', board: busy }, sleptAt);
  hear({ type: 'offline' }, wokeAt);
  hear({ type: 'snapshot', board: busy }, wokeAt);
  hear({ type: 'change', changes: changesBetween(busy, done) }, NOW);
  expect(alert.mock.calls.map(([, worked]) => worked)).toEqual(told);
});
