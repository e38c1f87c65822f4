// Owns the history's database. The hub keeps it in a process apart; a command uses it directly.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { realAgents } from '../../agents/index.ts';
import type { SourceConfig } from '../../agents/source-config.ts';
import { periodOf, type Query } from '../../core/history/calendar.ts';
import type { Observations } from '../../core/history/facts.ts';
import type { Progress, Review } from '../../core/history/review.ts';
import { tally } from '../../core/history/tally.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import { asUnusable, isLocked } from '../../store/database.ts';
import { historyIn } from '../../store/history/queries.ts';
import { eraseReplaced, openHistory } from '../../store/history/schema.ts';
import { HistoryWriter } from '../../store/history/writer.ts';
import type { Database } from '../../store/sqlite.ts';
import { type Backlog, bytesIn, findBacklog, index, type Sink, saverOf } from './indexer.ts';

/** An index gets this many times as long as each review that interrupts it. */
const INDEX_SHARE = 10;
/** Another process may hold the write lock. It is waited for as long as the backlog shrinks. */
const LOCKED = { retryAfter: SECOND / 4, stuckAfter: MINUTE };

export interface HistorySetup {
  path: string;
  where: SourceConfig;
}

/** Takes over a backlog, and settles once it is all in the database. */
export type Index = (sources: Conversations[], backlog: Backlog, sink: Sink) => Promise<void>;

/** Its methods throw `Unusable`, and the next call opens the file afresh. */
export class HistoryService {
  readonly #setup: HistorySetup;
  readonly #index: Index;
  readonly #sources: Conversations[];
  #database?: Database;
  #catchingUp?: Promise<void>;
  #isBehind = false;
  #interim?: { query: Query; review: Review; goodUntil: number };
  progress: Progress | null = null;

  constructor(setup: HistorySetup, indexWith: Index = index) {
    this.#setup = setup;
    this.#index = indexWith;
    this.#sources = realAgents(setup.where).map(({ conversations }) => conversations);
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
    const folders = this.#sources.flatMap((source) => source.roots());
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

  async #readOn(): Promise<void> {
    let [leastLeft, movedAt] = [Number.POSITIVE_INFINITY, performance.now()];
    while (this.#isBehind) {
      this.#isBehind = false;
      try {
        await this.#using(async (database) => {
          const backlog = await findBacklog(database, this.#sources, Date.now());
          const progress = { done: 0, total: bytesIn(backlog) };
          this.progress = progress;
          if (progress.total < leastLeft)
            [leastLeft, movedAt] = [progress.total, performance.now()];
          const recounts = backlog.some(({ state }) => state.recounts);
          await this.#index(this.#sources, backlog, {
            save: saverOf(database, this.#setup.where.roots),
            onRead: (bytes) => (progress.done = Math.min(progress.total, progress.done + bytes)),
          });
          if (recounts) eraseReplaced(database);
        });
      } catch (error) {
        if (!isLocked(error) || performance.now() - movedAt > LOCKED.stuckAfter) this.#fail(error);
        this.#isBehind = true;
        await sleep(LOCKED.retryAfter);
      }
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
    // An index that is under way can go on with a file that was only locked.
    if (!isLocked(error)) this.close();
    throw asUnusable(error);
  }
}
