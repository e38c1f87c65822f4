/**
 * Items by key, and as a list in no particular order. A list that was handed out never changes,
 * and the next one differs from it only in the places that did, which suits `difference`.
 */
export class KeyedList<Item> {
  readonly #places = new Map<string, number>();
  readonly #keys: string[] = [];
  #items: Item[] = [];
  #isHandedOut = false;

  get list(): Item[] {
    this.#isHandedOut = true;
    return this.#items;
  }

  get(key: string): Item | undefined {
    const place = this.#places.get(key);
    return place === undefined ? undefined : this.#items[place];
  }

  set(key: string, item: Item): void {
    const place = this.#places.get(key) ?? this.#keys.push(key) - 1;
    this.#places.set(key, place);
    if (this.#items[place] !== item) this.#writable()[place] = item;
  }

  /** The last item takes its place. */
  delete(key: string): void {
    const place = this.#places.get(key);
    if (place === undefined) return;
    this.#places.delete(key);
    const [lastKey, last] = [this.#keys.pop() as string, this.#writable().pop() as Item];
    if (lastKey === key) return;
    this.#keys[place] = lastKey;
    this.#items[place] = last;
    this.#places.set(lastKey, place);
  }

  #writable(): Item[] {
    if (this.#isHandedOut) this.#items = this.#items.slice();
    this.#isHandedOut = false;
    return this.#items;
  }
}
