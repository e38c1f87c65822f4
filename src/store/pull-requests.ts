import { join } from 'node:path';
import * as v from 'valibot';
import type { Ledger } from '../core/session/pr-schedule.ts';
import type { PullRequestCheck } from '../core/session/pull-requests.ts';
import { HOUR } from '../core/thresholds.ts';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

const MOST_KEPT = 5000;
const LARGEST = 4 * 1024 * 1024;

const Check = v.object({
  state: v.picklist(['open', 'merged', 'closed', 'unknown']),
  closedAt: v.optional(v.number()),
  checks: v.optional(v.picklist(['passing', 'failing', 'pending'])),
  review: v.optional(v.picklist(['approved', 'changes-requested', 'required'])),
  conflicts: v.optional(v.literal(true)),
  at: v.number(),
});
const Saved = v.object({ checks: v.record(v.string(), Check), calls: v.array(v.number()) });

/** What `gh` has said, and when it was asked. It is only a cache, so a bad file counts as none. */
export class PullRequestCache implements Ledger {
  readonly #path?: string;
  checks = new Map<string, PullRequestCheck>();
  calls: number[] = [];

  constructor(stateDir?: string) {
    this.#path = stateDir && join(stateDir, 'pull-requests.json');
    try {
      const saved =
        this.#path && v.parse(Saved, JSON.parse(`${readSmallFile(this.#path, LARGEST)}`));
      if (saved) [this.checks, this.calls] = [new Map(Object.entries(saved.checks)), saved.calls];
    } catch {
      // Everything is asked again.
    }
  }

  /** Notes one call. With no answer, the last one stands. */
  note(url: string, at: number, answer?: Omit<PullRequestCheck, 'at'>): void {
    const last = this.checks.get(url) ?? { state: 'unknown' };
    this.checks.delete(url);
    this.checks = new Map([...this.checks].slice(1 - MOST_KEPT));
    this.checks.set(url, { ...(answer ?? last), at });
    this.calls = [...this.calls.filter((call) => call > at - HOUR), at];
    const saved = { checks: Object.fromEntries(this.checks), calls: this.calls };
    if (this.#path) writePrivateFile(this.#path, JSON.stringify(saved));
  }
}
