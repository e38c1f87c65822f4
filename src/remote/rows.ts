import * as v from 'valibot';
import { idOn, MOST_ROWS } from '../core/board/remote.ts';
import type { Session } from '../core/session/session.ts';
import type { Origin } from '../protocol/fields.ts';
import { sessionSchema } from '../protocol/session.ts';

const list = v.custom<unknown[]>(Array.isArray);
const Snapshot = v.object({ version: v.literal(1), sessions: list });
const Change = v.object({ changed: list, removed: list });

/** One host's rows, kept current from its event stream. A malformed event throws. */
export class Rows {
  /** How many rows of the snapshot could not be read or had no room. */
  readonly omitted: number;
  readonly #host: string;
  readonly #schema: v.GenericSchema<unknown, Session>;
  readonly #byId = new Map<string, Session>();

  constructor(origin: Origin, snapshot: unknown) {
    this.#host = origin.host;
    this.#schema = sessionSchema(origin);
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
      const { success, output: row } = v.safeParse(this.#schema, sent, { abortEarly: true });
      if (success) this.#byId.set(row.id, { ...row, title: row.title || row.id });
      // An unreadable row outdates the last readable one.
      else this.#drop((sent as { id?: unknown } | null)?.id);
    }
  }

  #drop(id: unknown): void {
    if (typeof id === 'string') this.#byId.delete(idOn(this.#host, id));
  }
}
