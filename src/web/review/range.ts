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

function rangeInAddress(): Range | undefined {
  const search = new URLSearchParams(location.search);
  const [days, from = '', to = ''] = NAMES.map((name) => search.get(name) ?? undefined);
  if (isRange(from, to)) return { from, to };
  if (isDayCount(Number(days))) return { days: Number(days) };
  return NAMES.some((name) => search.has(name)) ? undefined : { days: DEFAULT_DAYS };
}

const asked = rangeInAddress();
export const range = signal(asked ?? { days: DEFAULT_DAYS });
export const isAddressBad = signal(!asked);

export function chooseRange(chosen: Range): void {
  range.value = chosen;
  isAddressBad.value = false;
  const address = new URL(location.href);
  for (const name of NAMES) address.searchParams.delete(name);
  // The view goes into the address too, so that it can be bookmarked.
  for (const [name, value] of Object.entries({ view: 'review', ...chosen })) {
    address.searchParams.set(name, `${value}`);
  }
  history.replaceState(null, '', address);
}
