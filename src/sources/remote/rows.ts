import * as v from 'valibot';
import { idOn, MOST_ROWS } from '../../core/remote.ts';
import type { Session } from '../../core/session.ts';
import { type Origin, rowReaderFor } from './row.ts';

const list = v.custom<unknown[]>(Array.isArray);
const Snapshot = v.object({ version: v.literal(1), sessions: list });
const Change = v.object({ changed: list, removed: list });

/** One host's rows, kept current from its event stream. What is not an event of ours throws. */
export class Rows {
  /** How many rows of the snapshot could not be read or had no room. */
  readonly omitted: number;
  readonly #host: string;
  readonly #read: (sent: unknown) => Session | undefined;
  readonly #byId = new Map<string, Session>();

  constructor(origin: Origin, snapshot: unknown) {
    this.#host = origin.host;
    this.#read = rowReaderFor(origin);
    const { sessions } = v.parse(Snapshot, snapshot);
    this.#take(sessions);
    this.omitted = sessions.length - this.#byId.size;
  }

  get all(): Session[] {
    return [...this.#byId.values()];
  }

  apply(change: unknown): void {
    const { changed, removed } = v.parse(Change, change);
    for (const id of removed) this.#drop(id);
    this.#take(changed);
    if (this.#byId.size <= MOST_ROWS) return;
    // A new session must not be kept out by old ones.
    const byAge = this.all.sort(
      (a, b) => +b.needsAttention - +a.needsAttention || b.lastActiveAt - a.lastActiveAt,
    );
    for (const { id } of byAge.slice(MOST_ROWS)) this.#byId.delete(id);
  }

  #take(rows: unknown[]): void {
    for (const sent of rows.slice(0, MOST_ROWS)) {
      const row = this.#read(sent);
      if (row) this.#byId.set(row.id, row);
      // What it said of that session before is no longer so.
      else this.#drop((sent as { id?: unknown } | null)?.id);
    }
  }

  #drop(id: unknown): void {
    if (typeof id === 'string') this.#byId.delete(idOn(this.#host, id));
  }
}
