import { firstToSee } from '../core/board/order.ts';
import { type Fold, type Item, keyOfFold, outlineOf } from '../core/board/outline.ts';
import type { SearchResult, Session } from '../core/session/session.ts';

type Search = (query: string) => (session: Session) => boolean;

const foldOf = (sessions: Session[], id: string) =>
  outlineOf(sessions, () => true, Date.now()).find(({ key }) => key === id)?.fold;

/** The items on show, then what a search has found, and the cursor among them all. */
export class Listing {
  items: Item[] = [];
  results: SearchResult[] = [];
  index = 0;
  query = '';
  #sessions: Session[] = [];
  #awaited?: string;
  #returning?: string;
  #holdsOrder = false;
  readonly #search: Search;
  readonly #open = new Set<Fold>();
  /** A filter opens every fold, so that no match is hidden. */
  readonly #closedInFilter = new Set<Fold>();

  constructor(search: Search = () => () => true) {
    this.#search = search;
  }

  get current(): Item | undefined {
    return this.items[this.index];
  }

  get currentResult(): SearchResult | undefined {
    return this.results[this.index - this.items.length];
  }

  showResults(results: SearchResult[]): void {
    const place = results.findIndex(({ id }) => id === this.currentResult?.id);
    this.results = results;
    this.#put(place < 0 ? this.index : this.items.length + place);
  }

  /** The sessions that pass the filter, folded or not. */
  get matches(): Session[] {
    return this.#sessions.filter(this.#search(this.query));
  }

  /** On the first board, the cursor starts on the session to look at first. */
  show(sessions: Session[]): void {
    const key = this.#sessions.length > 0 ? this.current?.key : firstToSee(sessions)?.id;
    this.#sessions = sessions;
    this.#layOut(key);
    if (this.#awaited) this.reveal(this.#awaited);
    if (this.#returning) this.returnTo(this.#returning);
  }

  /** While the order is held, a row that is marked read stays where it is. */
  holdOrder(holds: boolean): void {
    if (holds === this.#holdsOrder) return;
    this.#holdsOrder = holds;
    this.#layOut(this.current?.key);
  }

  filter(query: string): void {
    const key = query ? undefined : this.current?.key;
    this.query = query;
    this.#closedInFilter.clear();
    [this.items, this.results] = [[], []];
    this.#layOut(key);
    if (query) this.moveTo(this.items.findIndex(({ session }) => session));
  }

  moveTo(index: number): void {
    this.#returning = undefined;
    this.#put(index);
  }

  /** Goes to a row once it is on show, unless the user has moved by then. */
  returnTo(id?: string): void {
    const index = this.items.findIndex(({ key }) => key === id);
    this.#returning = id;
    if (index >= 0) this.moveTo(index);
  }

  #put(index: number): void {
    this.index = Math.max(0, Math.min(index, this.items.length + this.results.length - 1));
  }

  /** Goes to a session wherever it is, past a filter or a fold that hides it. */
  reveal(id: string): void {
    // The answer to a start can overtake the news of its row.
    this.#awaited = this.#sessions.some((session) => session.id === id) ? undefined : id;
    if (this.#awaited) return;
    const fold = foldOf(this.#sessions, id);
    if (fold) this.#open.add(fold);
    [this.query, this.results] = ['', []];
    this.#layOut(id);
  }

  /** Goes on from a row that is about to leave, as in a mail client. A pinned row never leaves. */
  moveOnFrom({ id, pinned }: Session): void {
    if (pinned || this.current?.key !== id) return;
    const [before, after] = [this.items[this.index - 1], this.items[this.index + 1]];
    this.moveTo(this.index + (after?.session || (after && !before?.session) ? 1 : -1));
  }

  /** The ids of the rows after this one, and then of those before it. */
  idsAfter(id: string): string[] {
    const ids = this.items.flatMap(({ session }) => session?.id ?? []);
    const index = ids.indexOf(id);
    return [...ids.slice(index + 1), ...ids.slice(0, Math.max(0, index))];
  }

  /** Goes to the first of these rows that passes, and returns whether one did. */
  moveToFirst(ids: string[], passes: (session: Session) => boolean): boolean {
    const indexes = new Map(this.items.map(({ key }, index) => [key, index]));
    for (const id of ids) {
      const index = indexes.get(id) ?? -1;
      const session = this.items[index]?.session;
      if (!session || !passes(session)) continue;
      this.moveTo(index);
      return true;
    }
    return false;
  }

  moveToSection(by: 1 | -1): void {
    const starts = this.items.flatMap(({ section }, index) =>
      section === this.items[index - 1]?.section ? [] : index,
    );
    if (this.results.length > 0) starts.push(this.items.length);
    const here = starts.findLastIndex((start) => start <= this.index);
    this.moveTo(starts.at((here + by) % starts.length) ?? 0);
  }

  /** The fold that the cursor is on or in. With no argument it is toggled. */
  setFold(open?: boolean): void {
    const fold = this.current?.fold;
    if (!fold) return;
    const opens = open ?? !this.#isOpen(fold);
    if (this.query) this.#closedInFilter[opens ? 'delete' : 'add'](fold);
    else this.#open[opens ? 'add' : 'delete'](fold);
    this.#layOut(opens ? this.current?.key : keyOfFold(fold));
  }

  #isOpen = (fold: Fold) => (this.query ? !this.#closedInFilter.has(fold) : this.#open.has(fold));

  #layOut(key?: string): void {
    const sessions = this.matches;
    const amongResults = this.currentResult && this.index - this.items.length;
    this.items = outlineOf(sessions, this.#isOpen, Date.now(), this.#holdsOrder ? this.items : []);
    const indexOf = (wanted?: string) => this.items.findIndex((item) => item.key === wanted);
    // A session that has gone into a fold takes the cursor to that line, where no key can harm.
    const hidden = key && indexOf(key) < 0 && foldOf(sessions, key);
    const index = indexOf(hidden ? keyOfFold(hidden) : key);
    const same = amongResults === undefined ? this.index : this.items.length + amongResults;
    this.#put(index < 0 ? same : index);
  }
}
