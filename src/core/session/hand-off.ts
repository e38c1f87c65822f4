import { canBeUnread } from '../board/pile.ts';
import { HAND_OFF_COPY, HAND_OFF_WITHIN } from '../thresholds.ts';
import { percentOf } from './context.ts';
import { isOwnedByApp } from './destination.ts';
import type { Session } from './session.ts';

/** Why pasting an instruction into the session would do harm, or no good. */
export type Obstacle = 'working' | 'waiting' | 'limit' | 'stuck' | 'archive' | 'no-context';

/** The session writes its own brief, or is too full to, so that a new one has to. */
export type HandOff = 'own-brief' | 'new-session' | Obstacle;

export interface CopiedHandOff {
  at: number;
  percent: number;
}

export const isFull = ({ contextLevel }: Session) =>
  contextLevel === 'hand-off' || contextLevel === 'soon';

export function handOffOf(session: Session): HandOff {
  const { pile, state, error, overflowed, context } = session;
  if (pile === 'archive') return 'archive';
  if (pile === 'needs-you' || state === 'waiting') return 'waiting';
  if (pile === 'working') return 'working';
  if (pile !== 'stuck') return context ? 'own-brief' : 'no-context';
  if (error?.kind === 'limit') return 'limit';
  return overflowed || isFull(session) ? 'new-session' : 'stuck';
}

/** Where its successor will run, which the instruction has to allow for. */
export function homeOf(session: Session): 'desktop' | 'background' | 'terminal' {
  if (isOwnedByApp(session)) return 'desktop';
  return session.where === 'background' ? 'background' : 'terminal';
}

/** Whether to suggest it unasked. Nobody needs a reminder about work that they have left. */
export function isDue(session: Session, now: number): boolean {
  const inUse = now - session.lastActiveAt < HAND_OFF_WITHIN && !session.snoozedUntil;
  // Closing or clearing a terminal session is how its hand-off ends.
  const attended = session.where !== 'automated' && (canBeUnread(session) || !session.certain);
  return isFull(session) && inUse && attended && handOffOf(session) === 'own-brief';
}

/** A copied instruction is old news once the conversation has gone on, or has been compacted. */
export function stillCounts(copied: CopiedHandOff, session: Session | undefined, now: number) {
  if (now - copied.at >= HAND_OFF_COPY.lasts) return false;
  if (!session) return true;
  const { context, compactedAt } = session;
  const moved = context ? Math.abs(percentOf(context) - copied.percent) : 0;
  return moved < HAND_OFF_COPY.points && (compactedAt ?? 0) <= copied.at;
}
