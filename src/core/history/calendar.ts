// The days and hours of a time zone, which daylight saving makes uneven.
import { DAY, HISTORY_DAYS, HOUR } from '../thresholds.ts';
import type { Interval } from './intervals.ts';

/** The last so many days, today included; or from one date to another, both included. */
export type Range = { days: number } | { from: string; to: string };
export type Query = Range & { zone?: string };

export const DEFAULT_DAYS = 7;

/** One hour as the clock on the wall shows it. */
export interface Slot extends Interval {
  date: string;
  hour: number;
}

export interface Period extends Interval {
  zone: string;
  dates: string[];
  slots: Slot[];
}

const dateOf = (wallTime: number) => new Date(wallTime).toISOString().slice(0, 10);

const addDays = (date: string, days: number) => dateOf(Date.parse(date) + days * DAY);

export const isDate = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dateOf(Date.parse(text)) === text;

export const isDayCount = (days: number) =>
  Number.isInteger(days) && days >= 1 && days <= HISTORY_DAYS;

export const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

const formatFor = (timeZone?: string) =>
  new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });

export function isZone(name: string): boolean {
  try {
    formatFor(name);
    return true;
  } catch {
    return false;
  }
}

/** With no zone, it is the system's. */
export function periodOf(query: Query, now: number): Period {
  const format = formatFor(query.zone);
  const wallTime = (at: number) => {
    const [, sign, hours = 0, minutes = 0] = /([+−-])(\d\d):(\d\d)$/.exec(format.format(at)) ?? [];
    return at + (sign === '+' ? 1 : -1) * (Number(hours) + Number(minutes) / 60) * HOUR;
  };
  const today = dateOf(wallTime(now));
  const { from, to } =
    'days' in query ? { from: addDays(today, 1 - query.days), to: today } : query;

  const slots: Slot[] = [];
  // No zone is a whole day from UTC.
  for (let at = Date.parse(from) - DAY; at < Date.parse(to) + 2 * DAY; ) {
    const wall = wallTime(at);
    const [date, next] = [dateOf(wall), at + HOUR - (wall % HOUR)];
    const hour = Math.floor((wall % DAY) / HOUR);
    if (date >= from && date <= to) slots.push({ from: at, to: next, date, hour });
    at = next;
  }
  return {
    from: slots[0]?.from ?? 0,
    to: slots.at(-1)?.to ?? 0,
    zone: format.resolvedOptions().timeZone ?? '',
    dates: [...new Set(slots.map(({ date }) => date))],
    slots,
  };
}

/** Hands each hour its part of an interval. */
export function split(
  slots: Slot[],
  { from, to }: Interval,
  add: (slot: Slot, ms: number) => void,
) {
  let [index, high] = [0, slots.length];
  while (index < high) {
    const middle = (index + high) >> 1;
    if ((slots[middle]?.to ?? 0) <= from) index = middle + 1;
    else high = middle;
  }
  for (let slot = slots[index]; slot && slot.from < to; slot = slots[++index]) {
    add(slot, Math.min(to, slot.to) - Math.max(from, slot.from));
  }
}
