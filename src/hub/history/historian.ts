// Owns the history's database. The hub keeps it in a process apart; a command uses it directly.
import { sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { periodOf, type Query } from '../../core/history/calendar.ts';
import type { Observations } from '../../core/history/facts.ts';
import type { Progress, Review } from '../../core/history/review.ts';
import { tally } from '../../core/history/tally.ts';
import { findPlaces, type Whereabouts } from '../../sources/places.ts';
import { asUnusable } from '../../store/database.ts';
import { historyIn } from '../../store/history/queries.ts';
import { openHistory } from '../../store/history/schema.ts';
import { HistoryWriter } from '../../store/history/writer.ts';
import type { Database } from '../../store/sqlite.ts';
import { type Backlog, bytesIn, findBacklog, index } from './indexer.ts';

/** An index gets this many times as long as each review that interrupts it. */
const INDEX_SHARE = 10;

export interface HistorySetup {
  path: string;
  where: Whereabouts;
}

/** Takes over a backlog, and settles once it is all in the database. */
export type Index = (
  database: Database,
  backlog: Backlog,
  roots: string[],
  onRead: (bytes: number) => void,
) => Promise<void>;

/** Its methods throw `Unusable`, and the next call opens the file afresh. */
export class Historian {
  readonly #setup: HistorySetup;
  readonly #index: Index;
  #database?: Database;
  #catchingUp?: Promise<void>;
  #isBehind = false;
  #interim?: { query: Query; review: Review; goodUntil: number };
  progress: Progress | null = null;

  constructor(setup: HistorySetup, indexWith: Index = index) {
    this.#setup = setup;
    this.#index = indexWith;
  }

  /** Settles once all that the transcripts hold now has been read. */
  catchUp(): Promise<void> {
    this.#isBehind = true;
    this.#catchingUp ??= this.#readOn().finally(() => {
      this.#catchingUp = undefined;
      this.#interim = undefined;
      this.progress = null;
    });
    return this.#catchingUp;
  }

  record(observations: Observations): void {
    this.#using((database) => new HistoryWriter(database).saveObservations(observations));
  }

  review(query: Query, now: number): Review {
    const [startedAt, interim, indexing] = [performance.now(), this.#interim, this.progress];
    if (interim && startedAt < interim.goodUntil && isDeepStrictEqual(interim.query, query)) {
      return { ...interim.review, indexing };
    }
    const period = periodOf(query, now);
    const folders = this.#dirs.map((dir) => dir + sep);
    const history = this.#using((database) => historyIn(database, period, folders));
    const review = tally(history, period, indexing);
    const goodUntil = startedAt + (performance.now() - startedAt) * INDEX_SHARE;
    if (indexing) this.#interim = { query, review, goodUntil };
    return review;
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  get #dirs(): string[] {
    return findPlaces(this.#setup.where).transcriptRoots.map(({ dir }) => dir);
  }

  async #readOn(): Promise<void> {
    while (this.#isBehind) {
      this.#isBehind = false;
      await this.#using((database) => {
        const backlog = findBacklog(database, this.#dirs, Date.now());
        const progress = { done: 0, total: bytesIn(backlog.files) };
        this.progress = progress;
        return this.#index(database, backlog, this.#setup.where.roots, (bytes) => {
          progress.done = Math.min(progress.total, progress.done + bytes);
        });
      }).catch((error) => this.#fail(error));
    }
  }

  #using<Result>(work: (database: Database) => Result): Result {
    try {
      this.#database ??= openHistory(this.#setup.path);
      return work(this.#database);
    } catch (error) {
      return this.#fail(error);
    }
  }

  #fail(error: unknown): never {
    this.close();
    throw asUnusable(error);
  }
}
