// The period under review, which lives in the page's address.
import { signal } from '@preact/signals';
import {
  DEFAULT_DAYS,
  daysFrom,
  isDate,
  isDayCount,
  type Range,
} from '../../core/history/calendar.ts';

const NAMES = ['days', 'from', 'to'];

export const isRange = (from: string, to: string) =>
  isDate(from) && isDate(to) && isDayCount(daysFrom(from, to));

function rangeInAddress(): Range {
  const search = new URLSearchParams(location.search);
  const [days, from = '', to = ''] = NAMES.map((name) => search.get(name) ?? undefined);
  if (isRange(from, to)) return { from, to };
  return { days: isDayCount(Number(days)) ? Number(days) : DEFAULT_DAYS };
}

export const range = signal(rangeInAddress());

export function chooseRange(chosen: Range): void {
  range.value = chosen;
  const address = new URL(location.href);
  for (const name of NAMES) address.searchParams.delete(name);
  // With the view, so that the address can be bookmarked.
  for (const [name, value] of Object.entries({ view: 'review', ...chosen })) {
    address.searchParams.set(name, `${value}`);
  }
  history.replaceState(null, '', address);
}
