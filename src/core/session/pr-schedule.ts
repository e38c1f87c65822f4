// When to ask `gh` about a pull request. The user's own work shares GitHub's rate limit with us.

import { DAY, HOUR, MINUTE } from '../thresholds.ts';
import { isFinished, type PullRequestCheck } from './pull-requests.ts';
import type { Session } from './session.ts';

const MOST_CALLS_AN_HOUR = 300;

/** Pairs of how long a session has been idle at most, and how often its pull requests are then checked. */
const INTERVALS = [
  [HOUR, MINUTE],
  [DAY, 10 * MINUTE],
  [7 * DAY, HOUR],
] as const;
const RAREST = 6 * HOUR;

const ON_GITHUB = /^https:\/\/[\w.-]+\/[\w.-]+\/[\w.-]+\/pull\/\d+$/;

export interface Ledger {
  checks: ReadonlyMap<string, PullRequestCheck>;
  /** When each call of the last hour was made. */
  calls: number[];
}

/** The one that is most overdue, if any. What was checked before `askedAt` is due at once. */
export function nextToCheck(sessions: Session[], ledger: Ledger, now: number, askedAt = 0) {
  const recent = ledger.calls.filter((at) => at > now - HOUR);
  if (recent.length >= MOST_CALLS_AN_HOUR) return undefined;
  let next: { url: string; lateness: number } | undefined;
  for (const { prs, lastActiveAt, live } of sessions) {
    for (const pr of prs) {
      const check = ledger.checks.get(pr.url);
      // A live session may get new work, and then it matters when its pull request ended.
      const isKnown = isFinished(pr) && (!live || pr.closedAt !== undefined);
      if (isKnown || (check && isFinished(check)) || !ON_GITHUB.test(pr.url)) continue;
      const checkedAt = check?.at ?? 0;
      const usual = INTERVALS.find(([idle]) => now - lastActiveAt < idle)?.[1] ?? RAREST;
      const lateness = (now - checkedAt) / (checkedAt < askedAt ? MINUTE : usual);
      if (lateness >= 1 && lateness > (next?.lateness ?? 0)) next = { url: pr.url, lateness };
    }
  }
  return next?.url;
}
