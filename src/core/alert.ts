import type { Session } from './session.ts';
import { LONG_WORK, NEWS_FOR } from './thresholds.ts';

/** It came about while its host was out of sight, and arrived with all else that had. */
export const isBacklog = ({ since, joinedAt }: Pick<Session, 'since' | 'joinedAt'>) =>
  Boolean(joinedAt && since <= joinedAt);

/** Whether a row's change is a new call for the user, rather than an old one or their own doing. */
export function callsForUser(before: Session | undefined, after: Session, now: number): boolean {
  if (!after.needsAttention) return false;
  if (isBacklog(after) && (before?.stale || before?.joinedAt !== after.joinedAt)) return false;
  if (!before || before.state !== after.state || after.since > before.since) return true;
  if (before.needsAttention) return false;
  if (before.snoozedUntil) return before.snoozedUntil !== 'woken' && before.snoozedUntil <= now;
  return before.pile !== after.pile && before.pile !== 'archive';
}

/** How long a turn has worked after a change, given how long before. Its waits don't count. */
export function workedAfter(worked: number, before: Session, after: Session): number {
  if (before.state === 'working') return worked + Math.max(0, after.since - before.since);
  if (before.state === after.state) return worked;
  // A guessed state is dated from the start of its turn, and so holds the earlier work already.
  return before.state === 'waiting' && after.since >= before.since ? worked : 0;
}

/**
 * Whether a row says that long work has just finished. An interrupt or a denial counts as looking,
 * so it leaves nothing unread. The registry may say idle a moment before the transcript says why.
 */
export function finishedLongWork(session: Session, worked: number, now: number): boolean {
  const { state, unread, since, needsAttention, snoozedUntil, where } = session;
  if (state !== 'idle' || !unread || needsAttention || snoozedUntil) return false;
  if (session.stale || isBacklog(session)) return false;
  return where !== 'automated' && worked > LONG_WORK && now - since < NEWS_FOR;
}
