import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../thresholds.ts';
import { isLooking } from './looking.ts';

test.each([
  ['has focus', true, 5 * MINUTE, true],
  ['has focus, but was left long ago', true, HOUR, false],
  ['has just lost focus', false, 0, false],
  ['reports no focus, and was just typed in', undefined, 5 * SECOND, true],
  ['reports no focus, and has been quiet', undefined, MINUTE, false],
])('a terminal that %s', (_, hasFocus, quietFor, looks) => {
  expect(isLooking({ hasFocus, inputAt: 0 }, quietFor)).toBe(looks);
});
