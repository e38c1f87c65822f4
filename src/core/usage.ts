import type { Clock } from './clock.ts';
import type { Facts } from './facts.ts';
import type { Usage } from './session.ts';
import { DAY, USAGE_STALE_AFTER } from './thresholds.ts';

/** A reset further off than this was written in some other unit, and may be no date at all. */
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
