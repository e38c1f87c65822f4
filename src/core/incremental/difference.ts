// What has changed is a new object, so comparing references finds it without reading any item.

export interface Difference<Item> {
  added: ReadonlySet<Item>;
  removed: ReadonlySet<Item>;
}

/** By list, how it differs from the one that it was last compared with. */
const compared = new WeakMap<unknown[], { before: unknown[]; result: Difference<unknown> }>();

/**
 * The items that only one of two lists has. Neither may hold an item twice, or change afterwards:
 * several stages follow the same list, and they share one comparison.
 */
export function difference<Item>(before: Item[], after: Item[]): Difference<Item> {
  if (before === after) return { added: new Set(), removed: new Set() };
  const known = compared.get(after);
  if (known?.before === before) return known.result as Difference<Item>;
  // Otherwise each list would hold on to all that came before it.
  compared.delete(before);
  const result = compare(before, after);
  compared.set(after, { before, result });
  return result;
}

/** Where the two keep the same order, an item that both have costs one comparison. */
function compare<Item>(before: Item[], after: Item[]): Difference<Item> {
  const [added, removed] = [new Set<Item>(), new Set<Item>()];
  let [old, next] = [0, 0];
  while (old < before.length && next < after.length) {
    const was = before[old] as Item;
    const is = after[next] as Item;
    // `===` would read both items, in case they are numbers or strings.
    if (Object.is(was, is)) {
      old += 1;
      next += 1;
    } else if (removed.delete(is)) next += 1;
    else if (added.delete(was)) old += 1;
    else {
      removed.add(was);
      added.add(is);
      old += 1;
      next += 1;
    }
  }
  for (const was of before.slice(old)) if (!added.delete(was)) removed.add(was);
  for (const is of after.slice(next)) if (!removed.delete(is)) added.add(is);
  return { added, removed };
}

/** The same for sessions: the new or changed ones, and the ids of those that have gone. */
export function differenceById<Item extends { id: string }>(before: Item[], after: Item[]) {
  const { added, removed } = difference(before, after);
  const gone = new Set([...removed].map(({ id }) => id));
  for (const { id } of added) gone.delete(id);
  return { changed: [...added], removed: [...gone] };
}

/** The keys under which two maps hold different objects. */
export function changedKeys<Key>(
  before: ReadonlyMap<Key, unknown> = new Map(),
  after: ReadonlyMap<Key, unknown> = new Map(),
): Key[] {
  if (before === after) return [];
  const keys: Key[] = [];
  for (const [key, value] of after) if (before.get(key) !== value) keys.push(key);
  for (const key of before.keys()) if (!after.has(key)) keys.push(key);
  return keys;
}

/** The items of several lists. `flatMap` would visit each of them, where this copies memory. */
export function concat<Item>(lists: Item[][]): Item[] {
  const [first = [], ...rest] = lists.filter(({ length }) => length > 0);
  return rest.length > 0 ? first.concat(...rest) : first;
}

/** Wraps a function of an object that never changes, so that it runs once for each. */
export function cached<Given extends object, Result>(make: (given: Given) => Result) {
  const results = new WeakMap<Given, Result>();
  return (given: Given): Result => {
    if (!results.has(given)) results.set(given, make(given));
    return results.get(given) as Result;
  };
}
