import { setTimeout as sleep } from 'node:timers/promises';
import { BoardObserver } from '../../core/history/board-observer.ts';
import type { Query } from '../../core/history/calendar.ts';
import type { Observations } from '../../core/history/facts.ts';
import { difference } from '../../core/incremental/difference.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import { MINUTE, PULSE, SECOND } from '../../core/thresholds.ts';
import { exists } from '../../system/processes.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Format } from './messages.ts';
import type { HistoryProcess } from './process.ts';

/** How soon a change is stored, and how often an unchanged state is. A kill loses no more than that. */
const SAVE = { changeAfter: 2 * SECOND, every: 5 * MINUTE };
/** Delays before indexing. A review indexes first anyway, but an ended session's file may be deleted. */
const INDEX = { afterWork: 10 * MINUTE, afterEnd: 2 * SECOND, atMostEvery: 10 * SECOND };
/** A database that is locked must not keep the hub from stopping. */
const LAST_SAVE_WITHIN = 3 * SECOND;
const MOST_UNSAVED = 10_000;

/** Writes the board's changes to history. While no session works or waits, it keeps no timer going. */
export class Recorder {
  readonly #live: LiveBoard;
  readonly #history: HistoryProcess;
  readonly #observer = new BoardObserver(Date.now());
  #unsaved: Observations = { observed: [], boardFacts: [] };
  #savedAt = Date.now();
  #saving: Promise<void> = Promise.resolve();
  /** The newest record of any transcript. */
  #activeAt = 0;
  /** The newest record of a session that has ended, which covers one too brief to be seen live. */
  #endedAt = 0;
  #last: ResolvedSession[] = [];
  #indexedAt = Number.NEGATIVE_INFINITY;
  #lastFault = '';
  #timers: Partial<Record<'save' | 'index' | 'indexEnded' | 'pulse', NodeJS.Timeout>> = {};
  #hasBegun = false;

  constructor(live: LiveBoard, history: HistoryProcess) {
    this.#live = live;
    this.#history = history;
  }

  /** Indexing waits for the first board, so as not to slow it. */
  async begin(): Promise<void> {
    this.#hasBegun = true;
    this.#live.events.on('rebuild', this.#observe);
    await this.#live.current().catch(console.error);
    if (this.#hasBegun) await this.#index();
  }

  async review(query: Query, format: Format): Promise<string> {
    await this.#live.current();
    this.#observer.pulse(Date.now());
    await this.#save();
    return this.#history.run({ kind: 'review', query, format });
  }

  async close(): Promise<void> {
    if (!this.#hasBegun) return;
    this.#hasBegun = false;
    this.#live.events.off('rebuild', this.#observe);
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    if (this.#observer.busyPids.every(exists)) this.#observer.pulse(Date.now());
    await Promise.race([this.#save(), sleep(LAST_SAVE_WITHIN, undefined, { ref: false })]);
    this.#history.stop();
  }

  readonly #observe = (resolvedSessions: ResolvedSession[], now: number): void => {
    const [observer, timers] = [this.#observer, this.#timers];
    observer.observe(resolvedSessions, this.#live.latest.sessions, now);
    if (observer.hasNews) timers.save ??= setTimeout(() => this.#save(), SAVE.changeAfter).unref();
    this.#planIndex(resolvedSessions);
    if (observer.busyPids.length > 0) {
      timers.pulse ??= setInterval(() => this.#pulse(), PULSE.every).unref();
    } else {
      clearInterval(timers.pulse);
      timers.pulse = undefined;
    }
  };

  #planIndex(resolvedSessions: ResolvedSession[]): void {
    const { added, removed } = difference(this.#last, resolvedSessions);
    this.#last = resolvedSessions;
    const newestIn = (some: ResolvedSession[], last: number) =>
      some.reduce((newest, { snapshot }) => Math.max(newest, snapshot.times.recordedAt), last);
    const liveIdsIn = (some: ReadonlySet<ResolvedSession>) =>
      [...some].flatMap(({ live, snapshot }) => (live ? [snapshot.conversationId] : []));
    const activeAt = newestIn([...added], this.#activeAt);
    const endedAt = newestIn(
      [...added].filter(({ live }) => !live),
      this.#endedAt,
    );
    const indexAfter = (delay: number) => setTimeout(() => this.#index(), delay).unref();
    const stillLive = new Set(liveIdsIn(added));
    if (activeAt > this.#activeAt) this.#timers.index ??= indexAfter(INDEX.afterWork);
    if (endedAt > this.#endedAt || liveIdsIn(removed).some((id) => !stillLive.has(id))) {
      const rest = this.#indexedAt + INDEX.atMostEvery - performance.now();
      this.#timers.indexEnded ??= indexAfter(Math.max(INDEX.afterEnd, rest));
    }
    // A record that is dated ahead must not hide those that come after it.
    [this.#activeAt, this.#endedAt] = [
      Math.min(activeAt, Date.now()),
      Math.min(endedAt, Date.now()),
    ];
  }

  /** Extends the open intervals, and rebuilds the board only if a process has gone. */
  #pulse(): void {
    if (this.#observer.busyPids.every(exists)) this.#observer.pulse(Date.now());
    else this.#live.current().catch(console.error);
    if (Date.now() - this.#savedAt >= SAVE.every) this.#save();
  }

  #index(): Promise<unknown> {
    for (const name of ['index', 'indexEnded'] as const) {
      clearTimeout(this.#timers[name]);
      this.#timers[name] = undefined;
    }
    this.#indexedAt = performance.now();
    return this.#history.run({ kind: 'catch-up' }).catch((error) => this.#report(error));
  }

  /** Saves run one at a time, so that what a failed save puts back is never stored over something newer. */
  #save(): Promise<void> {
    clearTimeout(this.#timers.save);
    this.#timers.save = undefined;
    this.#savedAt = Date.now();
    this.#saving = this.#saving.then(async () => {
      const news = this.#observer.take();
      const observed = [...this.#unsaved.observed, ...news.observed].slice(-MOST_UNSAVED);
      const boardFacts = [...this.#unsaved.boardFacts, ...news.boardFacts].slice(-MOST_UNSAVED);
      if (observed.length + boardFacts.length === 0) return;
      this.#unsaved = { observed, boardFacts };
      try {
        await this.#history.run({ kind: 'record', observations: this.#unsaved });
        this.#unsaved = { observed: [], boardFacts: [] };
      } catch (error) {
        this.#report(error as Error);
      }
    });
    return this.#saving;
  }

  #report({ message, cause }: Error): void {
    const fault = ['History', message, (cause as Error | undefined)?.message].filter(Boolean);
    if (fault.join() !== this.#lastFault) console.error(fault.join(': '));
    this.#lastFault = fault.join();
  }
}
