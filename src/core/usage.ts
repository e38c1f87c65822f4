import type { Clock } from './clock.ts';
import type { Facts } from './facts.ts';
import type { Usage } from './session.ts';
import { USAGE_STALE_AFTER } from './thresholds.ts';

/** Figures are stale once they are old, and wrong once their window has reset. */
export function currentUsage({ usage, profiles }: Facts, clock: Clock): Usage[] {
  return usage
    .filter(({ at, resetsAt }) => !clock.reached(Math.min(at + USAGE_STALE_AFTER, resetsAt)))
    .map(({ profile, limit, percent, resetsAt }) => ({
      profile: profiles.length > 1 ? profile.name : null,
      limit,
      percent,
      resetsAt,
    }));
}
