import { batch, computed, signal } from '@preact/signals';
import { byId } from '../state/board.ts';
import { folds } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { filtering, matches } from '../state/filter.ts';
import { arranged } from '../state/steady.ts';
import { foldsAround, outlineOf, PAGE, type Shelf, type ShelfName } from './outline.ts';

/** A new filter starts with everything open and on its first page, and remembers neither. */
const visit = computed(() => ({
  sieve: matches.value,
  limits: signal<ReadonlyMap<ShelfName, number>>(new Map()),
  folds: filtering.value ? signal<ReadonlyMap<string, boolean>>(new Map()) : folds,
}));

function outline(stray?: string): Shelf[] {
  const { sieve, limits, folds } = visit.value;
  const opened = { folds: folds.value, limits: limits.value, filtering: filtering.value, stray };
  return outlineOf(arranged.value.filter(sieve), opened);
}

const rowsOf = (shown: Shelf[]) =>
  shown.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'row' ? item.session : [])));

// In two steps, so that moving the cursor among visible rows doesn't lay the list out again.
const usual = computed(() => outline());
const visible = computed(() => new Set(rowsOf(usual.value).map(({ id }) => id)));
const stray = computed(() => (visible.value.has(cursor.value ?? '') ? undefined : cursor.value));

export const shelves = computed(() => (stray.value ? outline(stray.value) : usual.value));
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

export function showMore(name: ShelfName, count = PAGE): void {
  const { limits } = visit.value;
  limits.value = new Map(limits.value).set(name, (limits.value.get(name) ?? PAGE) + count);
}

/** So that stepping on from a page's last row leads to the next page, not the next pile. */
export function turnPageAfter(id?: string): void {
  const shelf = shelves.value.find((one) => one.more > 0 && rowsOf([one]).at(-1)?.id === id);
  if (shelf) showMore(shelf.name);
}
