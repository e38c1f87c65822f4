import { expect, test } from 'vitest';
import type { Session } from '../../core/session.ts';
import { ABSENT_KEPT, householdsOf, moved, withNewcomers } from './order.ts';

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
  expect(householdsOf(sessions, { projects: ['gone', 'shop'], ids: ['Z'] })).toEqual([
    { project: 'shop', ids: ['Z', 'A', 'B'] },
    { project: 'api', ids: ['D'] },
    { project: 'blog', ids: ['C'] },
  ]);
});
