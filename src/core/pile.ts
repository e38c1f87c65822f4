import { overridingReason, restingReason } from './archive.ts';
import type { Clock } from './clock.ts';
import type { ArchiveReason, Pile, Section, Session } from './session.ts';
import type { Standing } from './standing.ts';
import { OLD_AFTER, QUIET_AFTER, STUCK_AFTER } from './thresholds.ts';

export interface Placement {
  pile: Pile;
  reason?: ArchiveReason;
}

export function place(
  standing: Standing,
  replaced: ArchiveReason | undefined,
  clock: Clock,
): Placement {
  const { state, needsUser, lastActiveAt } = standing;
  const overriding = overridingReason(standing, replaced, clock);
  if (overriding) return { pile: 'archive', reason: overriding };
  if (needsUser) return { pile: 'needs-you' };
  if (state === 'error') return { pile: 'stuck' };
  if (state === 'working') {
    return { pile: clock.reached(lastActiveAt + STUCK_AFTER) ? 'stuck' : 'working' };
  }
  const resting = restingReason(standing, clock);
  if (resting) return { pile: 'archive', reason: resting };
  return { pile: standing.unseen && canBeUnread(standing) ? 'unread' : 'recent' };
}

/** Closing a terminal is as good as reading it. */
export function canBeUnread({ live, where }: Pick<Session, 'live' | 'where'>): boolean {
  return live || where === 'background' || where === 'desktop';
}

export function needsAttention(standing: Standing, pile: Pile): boolean {
  const { marks, where, prompted, state, unseen } = standing;
  if (marks.snooze || marks.attachedAt) return false;
  if (pile === 'needs-you') return true;
  return pile === 'stuck' && state === 'error' && unseen && prompted && where !== 'automated';
}

export function sectionOf({ pinned, marks }: Standing, pile: Pile, attention: boolean): Section {
  if (pinned) return 'pinned';
  if (marks.snooze) return 'snoozed';
  if (pile === 'archive') return 'settled';
  return attention ? 'needs-you' : 'active';
}

export function foldOf(standing: Standing, pile: Pile, clock: Clock): Session['fold'] {
  const { pinned, where, lastActiveAt, prompted } = standing;
  if (pinned || pile === 'needs-you') return null;
  if (where === 'automated') return 'automated';
  if (pile !== 'recent') return null;
  return !prompted || clock.reached(lastActiveAt + QUIET_AFTER) ? 'quiet' : null;
}

/** A job or a desktop record stays until the user removes it. A closed terminal has nothing to remove. */
export function hasLeft(standing: Standing, { reason }: Placement, clock: Clock): boolean {
  const { live, job, record, marks, prompted, certain, lastActiveAt } = standing;
  if (reason === 'archived') return true;
  if (live || job || record || marks.pinned || marks.snooze || marks.alias) return false;
  if (marks.keptAt && !clock.reached(marks.keptAt + OLD_AFTER)) return false;
  return (certain && !prompted) || clock.reached(lastActiveAt + OLD_AFTER);
}
