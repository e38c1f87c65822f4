import type { Clock } from '../../core/clock.ts';
import type { Usage } from '../../core/session/session.ts';
import { DAY } from '../../core/thresholds.ts';
import type { Facts } from './facts.ts';
import { USAGE_STALE_AFTER } from './thresholds.ts';

/** A reset time further off than this was written in another unit, and is ignored. */
const LONGEST_WINDOW = 366 * DAY;

/** Figures are stale once they are old, and wrong once their window has reset. */
export function currentUsage({ usage, profiles }: Facts, clock: Clock): Usage[] {
  const newest = new Map(
    usage.toSorted((a, b) => a.at - b.at).map((one) => [`${one.profile.dir} ${one.limit}`, one]),
  );
  return [...newest.keys()]
    .sort()
    .flatMap((key) => newest.get(key) ?? [])
    .filter(({ at, resetsAt }) => resetsAt < at + LONGEST_WINDOW)
    .filter(({ at, resetsAt }) => !clock.reached(Math.min(at + USAGE_STALE_AFTER, resetsAt)))
    .map(({ profile, limit, percent, resetsAt }) => ({
      profile: profiles.length > 1 ? profile.name : null,
      limit,
      percent,
      resetsAt,
    }));
}
