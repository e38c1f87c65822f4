import { same } from '../../core/board/changes.ts';
import { Filtered } from '../../core/incremental/filtered.ts';
import { nextToCheck } from '../../core/session/pr-schedule.ts';
import type { Session } from '../../core/session/session.ts';
import { MINUTE } from '../../core/thresholds.ts';
import type { PullRequestCache } from '../../store/pull-requests.ts';
import type { GhAnswer } from '../../system/gh.ts';
import type { LiveBoard } from './live-board.ts';

const REST_AFTER_REFUSAL = 15 * MINUTE;

/** Keeps pull requests current, one call at a time. It asks only while the board is in demand. */
export class PullRequestChecker {
  readonly #live: LiveBoard;
  readonly #cache: PullRequestCache;
  readonly #ask: (url: string) => Promise<GhAnswer>;
  readonly #withPullRequests = new Filtered<Session>(({ prs }) => prs.length);
  #busy = false;
  #askedAt = 0;
  #restingUntil = 0;

  constructor(live: LiveBoard, cache: PullRequestCache, ask: (url: string) => Promise<GhAnswer>) {
    this.#live = live;
    this.#cache = cache;
    this.#ask = ask;
    live.events.on('poll', () => this.checkAllDue().catch(console.error));
  }

  /** The user has asked, perhaps after signing in. The limits for each minute and hour still hold. */
  hurry(): void {
    this.#askedAt = Date.now();
    this.#restingUntil = 0;
  }

  async checkAllDue(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let url = this.#next(); url; url = this.#next()) await this.#check(url);
    } finally {
      this.#busy = false;
    }
  }

  #next(): string | undefined {
    if (!this.#live.isInDemand || Date.now() < this.#restingUntil) return undefined;
    const sessions = this.#withPullRequests.of(this.#live.latest.sessions);
    return nextToCheck(sessions, this.#cache, Date.now(), this.#askedAt);
  }

  async #check(url: string): Promise<void> {
    const answer = await this.#ask(url);
    if (answer === 'unavailable') this.#restingUntil = Date.now() + REST_AFTER_REFUSAL;
    const known = typeof answer === 'object' ? answer : undefined;
    const last = this.#cache.checks.get(url);
    const isNews = known && !same({ ...known, at: last?.at }, last);
    try {
      this.#cache.note(url, Date.now(), known);
    } finally {
      if (isNews) await this.#live.refresh();
    }
  }
}
