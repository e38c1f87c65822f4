import { firstToSee } from './order.ts';
import { type Fold, type Item, keyOfFold, outlineOf } from './outline.ts';
import type { Session } from './session.ts';

type Search = (query: string) => (session: Session) => boolean;

/** The items on show, and the cursor among them. */
export class Listing {
  items: Item[] = [];
  index = 0;
  query = '';
  #sessions: Session[] = [];
  #awaited?: string;
  #returning?: string;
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

  /** It opens on the session to look at first, so that Enter goes there. */
  show(sessions: Session[]): void {
    const key = this.#sessions.length > 0 ? this.current?.key : firstToSee(sessions)?.id;
    this.#sessions = sessions;
    this.#layOut(key);
    if (this.#awaited) this.reveal(this.#awaited);
    if (this.#returning) this.returnTo(this.#returning);
  }

  filter(query: string): void {
    const key = query ? undefined : this.current?.key;
    this.query = query;
    this.#closedInFilter.clear();
    this.#layOut(key);
    if (query) this.moveTo(this.items.findIndex(({ session }) => session));
  }

  moveTo(index: number): void {
    this.#returning = undefined;
    this.#put(index);
  }

  /** Goes to a row once it is on show, unless the user has moved by then. */
  returnTo(id: string): void {
    const index = this.items.findIndex(({ key }) => key === id);
    this.#returning = id;
    if (index >= 0) this.moveTo(index);
  }

  #put(index: number): void {
    this.index = Math.max(0, Math.min(index, this.items.length - 1));
  }

  /** Goes to a session wherever it is, past a filter or a fold that hides it. */
  reveal(id: string): void {
    // The answer to a start can overtake the news of its row.
    this.#awaited = this.#sessions.some((session) => session.id === id) ? undefined : id;
    if (this.#awaited) return;
    const fold = outlineOf(this.#sessions, () => true).find(({ key }) => key === id)?.fold;
    if (fold) this.#open.add(fold);
    this.query = '';
    this.#layOut(id);
  }

  /** For a row that is about to leave. The cursor goes on to the next, as in a mail client. */
  moveOnFrom(id: string): void {
    if (this.current?.key !== id) return;
    const [before, after] = [this.items[this.index - 1], this.items[this.index + 1]];
    this.moveTo(this.index + (after?.session || (after && !before?.session) ? 1 : -1));
  }

  moveToSection(by: 1 | -1): void {
    const starts = this.items.flatMap(({ section }, index) =>
      section === this.items[index - 1]?.section ? [] : index,
    );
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
    const sessions = this.#sessions.filter(this.#search(this.query));
    this.items = outlineOf(sessions, this.#isOpen);
    const indexOf = (wanted?: string) => this.items.findIndex((item) => item.key === wanted);
    // A session that has gone into a fold takes the cursor to that line, where no key can harm.
    const fold = () => outlineOf(sessions, () => true).find((item) => item.key === key)?.fold;
    const hidden = key && indexOf(key) < 0 && fold();
    const index = indexOf(hidden ? keyOfFold(hidden) : key);
    this.#put(index < 0 ? this.index : index);
  }
}
