import { latest } from '../clock.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import { REAP_AFTER } from '../thresholds.ts';

/** Whether `--reap` removes it: a background job that neither its agent nor the user has touched. */
export function isReapable(resolved: ResolvedSession, now: number): boolean {
  const { snapshot, state, pinned, marks, wakesAt } = resolved;
  const restingSince = snapshot.listing?.restingSince;
  if (!snapshot.can.includes('remove') || restingSince === undefined) return false;
  if (pinned || marks.snooze || wakesAt || state === 'working' || state === 'waiting') return false;
  return now - latest(restingSince, marks.attachedAt, marks.keptAt) >= REAP_AFTER;
}
