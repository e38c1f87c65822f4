import { computed } from '@preact/signals';

/** A computed list that stays the same one while its items do, so that its readers aren't woken. */
export function lastingList<Item>(make: () => Item[]) {
  let last: Item[] = [];
  return computed(() => {
    const next = make();
    if (next.length !== last.length || next.some((item, at) => item !== last[at])) last = next;
    return last;
  });
}
