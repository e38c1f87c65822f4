import { batch, computed, signal } from '@preact/signals';
import { byId } from '../state/board.ts';
import { folds } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { filtering, matches } from '../state/filter.ts';
import { lastingList } from '../state/lasting.ts';
import { arranged } from '../state/steady.ts';
import {
  foldsAround,
  PAGE,
  SHELVES,
  type Shelf,
  type ShelfName,
  shelfFor,
  shelfOf,
} from './outline.ts';

/** A new filter starts with everything open and on its first page, and remembers neither. */
const visit = computed(() => ({
  sieve: matches.value,
  limits: signal<ReadonlyMap<string, number>>(new Map()),
  folds: filtering.value ? signal<ReadonlyMap<string, boolean>>(new Map()) : folds,
}));

const sieved = computed(() => arranged.value.filter(visit.value.sieve));

/** Each shelf is laid out by itself, so that news of one pile costs nothing in the long ones. */
function follow(name: ShelfName) {
  const members = lastingList(() => sieved.value.filter((session) => shelfOf(session) === name));
  const layOut = (stray?: string) => {
    const { limits, folds } = visit.value;
    const opened = { folds: folds.value, limits: limits.value, filtering: filtering.value, stray };
    return shelfFor(name, members.value, opened);
  };
  // Computed in steps, so that moving the cursor among visible rows doesn't lay the shelf out again.
  const usual = computed(() => layOut());
  const hidden = computed(() => {
    const visible = new Set(rowsOf([usual.value]));
    return new Set(members.value.filter((one) => !visible.has(one)).map(({ id }) => id));
  });
  const stray = computed(() => (hidden.value.has(cursor.value ?? '') ? cursor.value : undefined));
  return computed(() => (stray.value ? layOut(stray.value) : usual.value));
}

const rowsOf = (shown: Shelf[]) =>
  shown.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'row' ? item.session : [])));

const all = SHELVES.map(follow);

export const shelves = computed(() =>
  all
    .map(({ value }) => value)
    .filter(({ name, count }) => count > 0 || (name !== 'snoozed' && !filtering.value)),
);
export const rows = computed(() => rowsOf(shelves.value));

export function openFolds(keys: string[]): void {
  const { folds } = visit.value;
  folds.value = new Map([...folds.value, ...keys.map((key) => [key, true] as const)]);
}

export function closeFold(key: string): void {
  const { folds } = visit.value;
  const isInside = (id = '') => {
    const session = byId.value.get(id);
    return session && foldsAround(session).includes(key);
  };
  batch(() => {
    folds.value = new Map(folds.value).set(key, false);
    if (isInside(cursor.value)) cursor.value = undefined;
    if (isInside(expanded.value?.id)) expanded.value = undefined;
  });
}

export function showUpTo(key: string, count: number): void {
  const { limits } = visit.value;
  limits.value = new Map(limits.value).set(key, count);
}

export function showMore(name: ShelfName, count = PAGE): void {
  showUpTo(name, (visit.value.limits.value.get(name) ?? PAGE) + count);
}

/** Shows a group's next page when the cursor is on its last row, so that stepping on skips nothing. */
export function turnPageAfter(id?: string): void {
  for (const { key, members, shown } of shelves.value.flatMap(({ cuts }) => cuts)) {
    const place = members.findIndex((session) => session.id === id) + 1;
    if (place > 0 && place >= shown) showUpTo(key, place + PAGE);
  }
}
