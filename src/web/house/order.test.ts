import { expect, test } from 'vitest';
import type { Session } from '../../core/session/session.ts';
import {
  ABSENT_KEPT,
  householdsOf,
  moved,
  type Occupants,
  type Orders,
  occupantsOf,
  ordersWith,
  withNewcomers,
} from './order.ts';

test.each([
  ['a', 'c', 'bcad'],
  ['d', 'b', 'adbc'],
  ['b', 'b', 'abcd'],
  ['b', 'stranger', 'abcd'],
  ['stranger', 'b', 'abcd'],
])('%s takes the place of %s', (name, other, order) => {
  expect(moved([...'abcd'], name, other).join('')).toBe(order);
});

test('newcomers go last, and the absent keep their place', () => {
  expect(withNewcomers([...'cxa'], [...'abc'])).toEqual([...'cxab']);
});

test('only so many of the absent are kept, and nobody who is present is dropped', () => {
  const gone = Array.from({ length: ABSENT_KEPT + 5 }, (_, at) => `gone ${at}`);
  const order = withNewcomers(['old', ...gone], ['new', 'old']);
  expect(order).toEqual(['old', ...gone.slice(5), 'new']);
});

test('houses and rooms follow what is remembered, then their names', () => {
  const sessions = ['shop Z', 'shop B', 'shop A', 'blog C', 'api D'].map((words) => {
    const [project, id] = words.split(' ');
    return { id, title: id, project } as Session;
  });
  const orders = ordersWith({ projects: ['gone', 'shop'], ids: ['Z'], tenants: [] }, sessions);
  expect(householdsOf(occupantsOf(sessions, orders.tenants), orders)).toEqual([
    { project: 'shop', ids: ['Z', 'A', 'B'] },
    { project: 'api', ids: ['D'] },
    { project: 'blog', ids: ['C'] },
  ]);
});

/** Each board lists sessions as an id and when its process started: `a1`, or `a1@box` on a host. */
function roomsAfter(...boards: string[]): string {
  let orders: Orders = { projects: [], ids: [], tenants: [] };
  let occupants: Occupants = new Map();
  for (const board of boards) {
    const sessions = board.split(' ').map((word) => {
      const [[id, at] = '', host = null] = word.split('@');
      const openedAt = Number(at) || null;
      return { id, title: id, project: 'shop', host, openedAt, live: !!openedAt } as Session;
    });
    orders = ordersWith(orders, sessions);
    occupants = occupantsOf(sessions, orders.tenants);
  }
  return orders.ids.map((room) => occupants.get(room)?.id ?? '').join('');
}

test.each([
  ['cleared', ['a1 b2', 'z1 b2'], 'zb'],
  ['cleared together', ['a1 b2', 'z1 y2'], 'zy'],
  ['cleared, with a moment between the two', ['a1 b2', 'b2', 'z1 b2'], 'zb'],
  ['cleared, and seen before its process is', ['a1 b2', 'a1 b2 z', 'z1 b2'], 'zb'],
  ['cleared, then closed and resumed', ['a1 b2', 'z1 b2', 'b2', 'z3 b2'], 'zb'],
  ['cleared, then taken back', ['a1 b2', 'z1 b2', 'a1 b2'], 'ab'],
  ['cleared after an error that still needs the user', ['a1 b2', 'a z1 b2'], 'zba'],
  ['cleared, while it runs in another terminal too', ['a1 b2', 'a3 z1 b2'], 'abz'],
  ['started at the same moment as one that ends', ['a1 b2 c1', 'b2 c1'], 'bc'],
  ['started at the same moment on another machine', ['a1 b2', 'b2 z1@box'], 'bz'],
])('the place of a session that is %s', (_, boards, order) => {
  expect(roomsAfter(...boards)).toBe(order);
});
