import { expect, test } from 'vitest';
import { walkOn } from './walk.ts';

const waiting = (id, since) => ({ id, since, pile: 'needs-you', needsAttention: true });
const unread = (id, rest = {}) => ({ id, since: 0, pile: 'unread', ...rest });
const [a, b] = [waiting('a', 1), waiting('b', 2)];
const times = (count, board) => Array(count).fill(board);

test.each([
  ['those that wait, the unread, and round again', times(5, [unread('u'), b, a]), 'abuab'],
  ['a new wait comes before one that was seen', [[a], [a, b], [a, b]], 'aba'],
  [
    'so does a session that waits again',
    [
      [a, b],
      [a, b],
      [a, waiting('b', 9)],
    ],
    'abb',
  ],
  ['an answer skips nobody', [[a, b, unread('u')], [b, unread('u')], [unread('u')]], 'abu'],
  [
    'nothing that is put aside',
    [[unread('s', { snoozedUntil: 9 }), unread('f', { fold: 'quiet' })]],
    '',
  ],
  ['nothing on a host that is out of reach', [[{ ...a, stale: true }, b]], 'b'],
])('next: %s', (_, boards, expected) => {
  let step = { visited: [] };
  const ids = boards.map((sessions) => {
    step = walkOn(sessions, step.visited);
    return step.session?.id;
  });
  expect(ids.join('')).toBe(expected);
});
