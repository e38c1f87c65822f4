import fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference } from './difference.ts';
import { Filtered } from './filtered.ts';
import { KeyedList } from './keyed-list.ts';

const list = fc.uniqueArray(fc.nat(12));
const holds = (property) => fc.assert(property, { seed: 3, numRuns: 500 });

test('a difference has exactly what only one list has, in any order', () => {
  holds(
    fc.property(list, list, (before, after) => {
      expect(difference(before, after)).toEqual({
        added: new Set(after.filter((item) => !before.includes(item))),
        removed: new Set(before.filter((item) => !after.includes(item))),
      });
    }),
  );
});

test('a list that is filtered after others equals one filtered afresh', () => {
  const isOdd = (item) => item % 2;
  holds(
    fc.property(fc.array(list), (lists) => {
      const odd = new Filtered(isOdd);
      for (const items of lists) expect(odd.of(items).sort()).toEqual(items.filter(isOdd).sort());
    }),
  );
});

test('a keyed list holds what a map would, and never changes a list that it gave', () => {
  const step = fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.option(fc.nat()));
  holds(
    fc.property(fc.array(step), (steps) => {
      const [keyed, map] = [new KeyedList(), new Map()];
      for (const [key, value] of steps) {
        const [given, copy] = [keyed.list, [...keyed.list]];
        for (const held of [keyed, map]) value === null ? held.delete(key) : held.set(key, value);
        expect(given).toEqual(copy);
        expect(keyed.list.toSorted()).toEqual([...map.values()].sort());
        expect(keyed.get(key)).toBe(map.get(key));
      }
    }),
  );
});

test('stages that last saw different lists each get their own difference', () => {
  const [first, second, third] = [[1], [2], [3]];
  expect(difference(second, third)).toBe(difference(second, third));
  expect(difference(first, third).removed).toEqual(new Set([1]));
  expect(difference(second, third).removed).toEqual(new Set([2]));
});
