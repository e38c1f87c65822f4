import type { Clock } from '../../../core/clock.ts';
import type { Usage } from '../../../core/session/session.ts';
import { HOUR } from '../../../core/thresholds.ts';
import type { Rollout } from '../rollout/tail.ts';

/** Use elsewhere, as in Codex's cloud, counts against the same limits unseen. */
const STALE_AFTER = HOUR;
const WINDOWS = [
  { limit: '5-hour', minutes: 5 * 60 },
  { limit: '7-day', minutes: 7 * 24 * 60 },
] as const;

/** The plan's limits, as the latest reply in any thread gave them. */
export function currentUsage(rollouts: Iterable<Rollout>, clock: Clock): Usage[] {
  const plans = [...rollouts].flatMap(({ activity }) => activity.plan ?? []);
  const [plan] = plans.sort((a, b) => b.at - a.at);
  if (!plan || clock.reached(plan.at + STALE_AFTER)) return [];
  return WINDOWS.flatMap(({ limit, minutes }) => {
    // Some versions give a window as a minute short.
    const found = plan.limits.find((one) => Math.abs(one.minutes - minutes) <= 1);
    if (!found || clock.reached(found.resetsAt)) return [];
    return { profile: 'Codex', limit, percent: found.percent, resetsAt: found.resetsAt };
  });
}
