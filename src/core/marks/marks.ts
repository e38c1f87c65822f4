import type { Clock } from '../clock.ts';

/** What the user has said about a session. Times are when they said it. */
export interface Marks {
  pinned?: boolean;
  snooze?: { at: number; until: number | 'woken' };
  settledAt?: number;
  keptAt?: number;
  readAt?: number;
  unreadAt?: number;
  attachedAt?: number;
  alias?: string;
  linkedPr?: string;
  /** The process that it last ran in, so that a pin or an alias can follow that through `/clear`. */
  process?: string;
}

/** The moments that end a mark. */
export interface Happenings {
  promptedAt: number;
  /** When it started to wait or failed, if it is waiting or failed now. */
  troubleAt: number;
  stateSince: number;
}

/** The marks that still hold. */
export function marksInForce(marks: Marks, happened: Happenings, clock: Clock): Marks {
  const { snooze, settledAt, keptAt, unreadAt, attachedAt, ...lasting } = marks;
  const { promptedAt, troubleAt, stateSince } = happened;
  const resolved: Marks = lasting;
  if (snooze && snooze.at >= troubleAt) {
    if (snooze.until === 'woken' || !clock.reached(snooze.until)) resolved.snooze = snooze;
  }
  if (settledAt && settledAt >= Math.max(promptedAt, troubleAt)) resolved.settledAt = settledAt;
  if (keptAt && keptAt >= promptedAt) resolved.keptAt = keptAt;
  if (unreadAt && unreadAt >= promptedAt) resolved.unreadAt = unreadAt;
  if (attachedAt && attachedAt >= stateSince) resolved.attachedAt = attachedAt;
  return resolved;
}
