import type { Session } from './session.ts';

/** Whether a row's change is a new call for the user, rather than an old one or their own doing. */
export function callsForUser(before: Session | undefined, after: Session, now: number): boolean {
  if (!after.needsAttention) return false;
  if (!before || before.state !== after.state || after.since > before.since) return true;
  if (before.needsAttention) return false;
  if (before.snoozedUntil) return before.snoozedUntil !== 'woken' && before.snoozedUntil <= now;
  return before.pile !== after.pile && before.pile !== 'archive';
}
