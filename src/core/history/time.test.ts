import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../thresholds.ts';
import { isDate, periodOf, split } from './calendar.ts';
import { type Interval, lengthOf, subtract, union } from './intervals.ts';

test('union and subtraction agree with sets of instants', () => {
  const intervals = fc.array(fc.record({ from: fc.nat(40), to: fc.nat(40) }), { maxLength: 6 });
  const instants = (list: Interval[]) =>
    [...Array(40).keys()].filter((at) => list.some(({ from, to }) => from <= at && at < to));
  const property = fc.property(intervals, intervals, (some, holes) => {
    const left = subtract(union(some), union(holes));
    const expected = instants(some).filter((at) => !instants(holes).includes(at));
    expect([instants(left), lengthOf(left)]).toEqual([expected, expected.length]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['America/New_York', '2026-03-08', '2026-03-08T05:00Z', 23],
  ['America/New_York', '2026-11-01', '2026-11-01T04:00Z', 25],
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00Z', 23],
  ['Australia/Lord_Howe', '2026-10-04', '2026-10-03T13:30Z', 23.5],
  ['Asia/Kathmandu', '2026-06-10', '2026-06-09T18:15Z', 24],
  ['Pacific/Kiritimati', '2026-06-10', '2026-06-09T10:00Z', 24],
  ['UTC', '2026-06-10', '2026-06-10T00:00Z', 24],
])('in %s, %s starts at %s and has %d hours', (zone, date, start, hours) => {
  const { from, to, dates, slots } = periodOf({ from: date, to: date, zone }, 0);
  expect([from, to - from, dates]).toEqual([Date.parse(start), hours * HOUR, [date]]);
  expect(lengthOf(slots)).toBe(to - from);
});

test('an interval is split at midnight, and the hour that comes twice gets both', () => {
  const { slots } = periodOf(
    { days: 2, zone: 'America/New_York' },
    Date.parse('2026-11-02T04:59Z'),
  );
  const parts: string[] = [];
  const night = { from: Date.parse('2026-11-01T03:50Z'), to: Date.parse('2026-11-01T07:05Z') };
  split(slots, night, ({ date, hour }, ms) =>
    parts.push(`${date.slice(5)} ${hour}: ${ms / MINUTE}`),
  );
  expect(parts).toEqual([
    '10-31 23: 10',
    '11-01 0: 60',
    '11-01 1: 60',
    '11-01 1: 60',
    '11-01 2: 5',
  ]);
});

test('a date has to be on the calendar', () => {
  const texts = ['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', '0202-01-01', ''];
  expect(texts.filter(isDate)).toEqual(['2028-02-29']);
});
