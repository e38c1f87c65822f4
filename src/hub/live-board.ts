import { Assembler } from '../core/board.ts';
import { reuseUnchanged } from '../core/changes.ts';
import { Clock } from '../core/clock.ts';
import type { Marks } from '../core/marks.ts';
import type { Ledger } from '../core/pr-schedule.ts';
import { mergeChecks } from '../core/pull-requests.ts';
import type { Board } from '../core/session.ts';
import type { Standing } from '../core/standing.ts';
import { SECOND } from '../core/thresholds.ts';
import { heldByMarks } from '../core/upkeep.ts';
import type { Source } from '../sources/source.ts';
import type { MarkStore } from '../store/marks.ts';

/** Long enough to take one write's several events together, and too short to be seen. */
const GATHER = { watched: 10, unwatched: SECOND };
/** However many sessions write, the board rests this long between two rebuilds. */
const REST = 30;
const POLL_EVERY = 2 * SECOND;
/** Of so many polls, all but one are brief. */
const POLLS_A_ROUND = 4;

/** Keeps the board current. With nobody watching it sets no timer, and only answers changes. */
export class LiveBoard {
  readonly #source: Source;
  readonly #marks: MarkStore;
  readonly #ledger?: Ledger;
  readonly #assembler = new Assembler();
  readonly #listeners = new Set<() => void>();
  #board: Board = { version: 1, sessions: [], notices: [], folders: [], usage: [] };
  #standings: Standing[] = [];
  #stale = true;
  #goodUntil = 0;
  #builtAt = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #gathering?: NodeJS.Timeout;
  #beats = 0;
  #polling?: NodeJS.Timeout;
  /** Runs after each poll, so only while somebody watches. */
  onBeat = async () => {};
  /** Runs after each rebuild, watched or not. */
  onRebuild = (_standings: Standing[], _now: number) => {};

  constructor(source: Source, marks: MarkStore, ledger?: Ledger) {
    this.#ledger = ledger;
    this.#source = source;
    this.#marks = marks;
    source.watch(() => this.#changed());
  }

  get latest(): Board {
    return this.#board;
  }

  get isWatched(): boolean {
    return this.#listeners.size > 0;
  }

  /** The board after a look for what no event announces. */
  current(brief = false): Promise<Board> {
    return this.#inTurn(async () => {
      const news = await this.#source.poll(brief);
      if (news || this.#stale || Date.now() >= this.#goodUntil) await this.#rebuild();
    });
  }

  /** For when files are known to have changed, and their events may not be here yet. */
  rescan(): Promise<Board> {
    return this.#inTurn(() => this.#rebuild(true));
  }

  /** For when the marks or the checks of pull requests have changed. */
  refresh(): Promise<Board> {
    return this.#inTurn(() => this.#rebuild());
  }

  async standingOf(id: string): Promise<Standing | undefined> {
    await this.current();
    return this.#standings.find((standing) => standing.id === id);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#polling ??= setInterval(() => this.#beat().catch(report), POLL_EVERY);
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
    this.#marks.close();
  }

  async #beat(): Promise<void> {
    this.#beats += 1;
    await this.current(this.#beats % POLLS_A_ROUND > 0);
    await this.onBeat();
  }

  #changed(): void {
    this.#stale = true;
    const resting = this.#builtAt + REST - performance.now();
    const wait = Math.max(GATHER[this.isWatched ? 'watched' : 'unwatched'], resting);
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

  async #rebuild(afresh = false): Promise<void> {
    this.#stale = false;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#marks.retry();
    const facts = await this.#source.read({ ids: heldByMarks(this.#marks.all), afresh });
    if (this.#ledger) facts.prChecks = mergeChecks(facts.prChecks, this.#ledger.checks);
    const clock = new Clock(Date.now());
    const { board, standings, upkeep } = this.#assembler.assemble(facts, this.#marks.all, clock);
    if (upkeep.size > 0) this.#keep(upkeep);
    board.notices.push(...this.#marks.notices);
    this.#standings = standings;
    this.#goodUntil = clock.nextDeadline;

    const before = this.#board;
    this.#board = reuseUnchanged(before, board);
    if (this.#board !== before) for (const listener of this.#listeners) listener();
    this.onRebuild(standings, clock.now);
    this.#builtAt = performance.now();
  }

  #keep(upkeep: Map<string, Marks>): void {
    try {
      this.#marks.save(upkeep);
    } catch (error) {
      report(error);
      this.#marks.assume(upkeep);
    }
  }
}

/** The last good board stays up, and the next change tries again. */
const report = (error: unknown) => console.error(error);
