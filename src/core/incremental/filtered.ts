import { difference } from './difference.ts';

/** Filters one list after another, and tests only the items that are new. It keeps no order. */
export class Filtered<Item> {
  readonly #test: (item: Item) => unknown;
  readonly #passed = new Set<Item>();
  #items: Item[] = [];

  constructor(test: (item: Item) => unknown) {
    this.#test = test;
  }

  of(items: Item[]): Item[] {
    const { added, removed } = difference(this.#items, items);
    this.#items = items;
    for (const item of removed) this.#passed.delete(item);
    for (const item of added) if (this.#test(item)) this.#passed.add(item);
    return [...this.#passed];
  }
}
