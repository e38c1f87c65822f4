import type { Clock } from '../clock.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import type { ArchiveReason, Pile, Section, Session } from '../session/session.ts';
import { ATTACHED_FOR, OLD_AFTER, QUIET_AFTER, STUCK_AFTER } from '../thresholds.ts';
import { markedReason, outdatedReason, restingReason } from './archive.ts';

export interface Placement {
  pile: Pile;
  reason?: ArchiveReason;
}

export function place(
  resolved: ResolvedSession,
  replaced: ArchiveReason | undefined,
  clock: Clock,
): Placement {
  const { state, snapshot, lastActiveAt, suspended, wakesAt } = resolved;
  // Only the user may put away a session that has something going on.
  const isAtRest = state !== 'working' && state !== 'waiting' && !wakesAt;
  const overriding =
    markedReason(resolved) ?? (isAtRest && outdatedReason(resolved, replaced, clock));
  if (overriding) return { pile: 'archive', reason: overriding };
  if (snapshot.needsUser) return { pile: 'needs-you' };
  if (state === 'error') return { pile: 'stuck' };
  if (state === 'working') {
    return { pile: suspended || clock.reached(lastActiveAt + STUCK_AFTER) ? 'stuck' : 'working' };
  }
  const resting = isAtRest && restingReason(resolved, clock);
  if (resting) return { pile: 'archive', reason: resting };
  return { pile: resolved.unseen && canBeUnread(resolved) ? 'unread' : 'recent' };
}

/** Closing a terminal is as good as reading it. */
export function canBeUnread({
  live,
  where,
  wasOpen = false,
}: Pick<ResolvedSession, 'live' | 'where' | 'wasOpen'>): boolean {
  return live || wasOpen || where === 'background' || where === 'desktop';
}

/** It waits, and is out of the counts only because the user has just been attached to it. */
export function isStillWaiting({ pile, needsAttention, snoozedUntil }: Session): boolean {
  return pile === 'needs-you' && !needsAttention && !snoozedUntil;
}

export function needsAttention(resolved: ResolvedSession, pile: Pile, clock: Clock): boolean {
  const { marks, where, prompted, state, unseen } = resolved;
  if (marks.snooze) return false;
  if (marks.attachedAt && !clock.reached(marks.attachedAt + ATTACHED_FOR)) return false;
  if (pile === 'needs-you') return true;
  return pile === 'stuck' && state === 'error' && unseen && prompted && where !== 'automated';
}

export function sectionOf(
  { pinned, marks }: ResolvedSession,
  pile: Pile,
  attention: boolean,
): Section {
  if (pinned) return 'pinned';
  if (marks.snooze) return 'snoozed';
  if (pile === 'archive') return 'settled';
  return attention ? 'needs-you' : 'active';
}

export function foldOf(resolved: ResolvedSession, pile: Pile, clock: Clock): Session['fold'] {
  const { pinned, where, lastActiveAt, prompted, wakesAt } = resolved;
  if (pinned || pile === 'needs-you') return null;
  if (where === 'automated') return 'automated';
  if (pile !== 'recent' || wakesAt) return null;
  return !prompted || clock.reached(lastActiveAt + QUIET_AFTER) ? 'quiet' : null;
}

/** What its agent lists stays until the user removes it there. A closed terminal has nothing to remove. */
export function hasLeft(resolved: ResolvedSession, { reason }: Placement, clock: Clock): boolean {
  const { live, snapshot, marks, prompted, certain, lastActiveAt } = resolved;
  if (reason === 'archived') return true;
  if (live || snapshot.listing || marks.pinned || marks.snooze || marks.alias) return false;
  if (marks.keptAt && !clock.reached(marks.keptAt + OLD_AFTER)) return false;
  return (certain && !prompted) || clock.reached(lastActiveAt + OLD_AFTER);
}
