import { buildBoard, standingsOf } from '../core/board.ts';
import { reuseUnchanged } from '../core/changes.ts';
import { Clock } from '../core/clock.ts';
import type { Board } from '../core/session.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Source } from '../sources/source.ts';

/** Long enough to take one write's several events together, and too short to be seen. */
const GATHER = { watched: 10, unwatched: SECOND };
const POLL_EVERY = 2 * SECOND;

/** Keeps the board current. With nobody watching it sets no timer, and only answers changes. */
export class LiveBoard {
  readonly #source: Source;
  readonly #listeners = new Set<() => void>();
  #board: Board = { version: 1, sessions: [], notices: [], folders: [] };
  #stale = true;
  #goodUntil = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #gathering?: NodeJS.Timeout;
  #polling?: NodeJS.Timeout;

  constructor(source: Source) {
    this.#source = source;
    source.watch(() => this.#changed());
  }

  get latest(): Board {
    return this.#board;
  }

  /** The board after a look for what no event announces. */
  current(): Promise<Board> {
    return this.#inTurn(async () => {
      const news = await this.#source.poll();
      if (news || this.#stale || Date.now() >= this.#goodUntil) await this.#rebuild();
    });
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#polling ??= setInterval(() => this.current().catch(report), POLL_EVERY);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      clearInterval(this.#polling);
      this.#polling = undefined;
    };
  }

  close(): void {
    clearInterval(this.#polling);
    clearTimeout(this.#gathering);
    this.#source.close();
  }

  #changed(): void {
    this.#stale = true;
    const wait = GATHER[this.#listeners.size > 0 ? 'watched' : 'unwatched'];
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#inTurn(async () => this.#stale && (await this.#rebuild())).catch(report);
    }, wait);
  }

  #inTurn(work: () => Promise<unknown>): Promise<Board> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done.then(() => this.#board);
  }

  async #rebuild(): Promise<void> {
    this.#stale = false;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    const facts = await this.#source.read();
    const clock = new Clock(Date.now());
    const board = buildBoard(facts, standingsOf(facts, new Map(), clock), clock);
    this.#goodUntil = clock.nextDeadline;

    const before = this.#board;
    this.#board = reuseUnchanged(before, board);
    if (this.#board !== before) for (const listener of this.#listeners) listener();
  }
}

/** The last good board stays up, and the next change tries again. */
const report = (error: unknown) => console.error(error);
