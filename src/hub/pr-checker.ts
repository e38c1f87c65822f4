import type { GhAnswer } from '../actions/gh.ts';
import { nextToCheck } from '../core/pr-schedule.ts';
import type { Board, Session } from '../core/session.ts';
import { MINUTE } from '../core/thresholds.ts';
import type { PullRequestCache } from '../store/pull-requests.ts';
import type { LiveBoard } from './live-board.ts';

const REST_AFTER_REFUSAL = 15 * MINUTE;

/** Keeps pull requests current, one call at a time. It moves only on a watched board's beat. */
export class PullRequestChecker {
  readonly #live: LiveBoard;
  readonly #cache: PullRequestCache;
  readonly #ask: (url: string) => Promise<GhAnswer>;
  /** Picked out once for each board, since the beat comes far more often than a change. */
  #withPullRequests?: { board: Board; sessions: Session[] };
  #busy = false;
  #askedAt = 0;
  #restingUntil = 0;

  constructor(live: LiveBoard, cache: PullRequestCache, ask: (url: string) => Promise<GhAnswer>) {
    this.#live = live;
    this.#cache = cache;
    this.#ask = ask;
    live.onBeat = () => this.#checkAllDue();
  }

  /** The user has asked, perhaps after signing in. The limits for each minute and hour still hold. */
  hurry(): void {
    this.#askedAt = Date.now();
    this.#restingUntil = 0;
  }

  async #checkAllDue(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let url = this.#next(); url; url = this.#next()) await this.#check(url);
    } finally {
      this.#busy = false;
    }
  }

  #next(): string | undefined {
    if (!this.#live.isWatched || Date.now() < this.#restingUntil) return undefined;
    const board = this.#live.latest;
    if (this.#withPullRequests?.board !== board) {
      this.#withPullRequests = { board, sessions: board.sessions.filter(({ prs }) => prs.length) };
    }
    return nextToCheck(this.#withPullRequests.sessions, this.#cache, Date.now(), this.#askedAt);
  }

  async #check(url: string): Promise<void> {
    const answer = await this.#ask(url);
    if (answer === 'unavailable') this.#restingUntil = Date.now() + REST_AFTER_REFUSAL;
    const known = typeof answer === 'object' ? answer : undefined;
    const isNews = known && known.state !== this.#cache.checks.get(url)?.state;
    try {
      this.#cache.note(url, Date.now(), known);
    } finally {
      if (isNews) await this.#live.refresh();
    }
  }
}
