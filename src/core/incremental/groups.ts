/** Sets of items by key. A key is held only while it has an item. */
export class Groups<Item> {
  readonly #groups = new Map<string, Set<Item>>();

  keys = () => this.#groups.keys();
  has = (key: string) => this.#groups.has(key);

  of(key: string): Item[] {
    return [...(this.#groups.get(key) ?? [])];
  }

  add(key: string, item: Item): void {
    if (!this.#groups.get(key)?.add(item)) this.#groups.set(key, new Set<Item>().add(item));
  }

  delete(key: string, item: Item): void {
    const group = this.#groups.get(key);
    if (group?.delete(item) && group.size === 0) this.#groups.delete(key);
  }

  /** Adds the keys of the groups that this changes to `touched`. */
  move(item: Item, from: string | undefined, to: string | undefined, touched: Set<string>): void {
    if (from === to) return;
    if (from !== undefined) this.delete(from, item);
    if (to !== undefined) this.add(to, item);
    for (const key of [from, to]) if (key !== undefined) touched.add(key);
  }
}
