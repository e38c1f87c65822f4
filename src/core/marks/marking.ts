import { canBeUnread, isStillWaiting } from '../board/pile.ts';
import { latest } from '../clock.ts';
import type { Session } from '../session/session.ts';
import type { Marks } from './marks.ts';

export const PLAIN_MARKINGS = [
  'pin',
  'unpin',
  'wake',
  'settle',
  'read',
  'unread',
  'attach',
] as const;

/** What the user asks for. The same on every surface. */
export type Marking =
  | { action: (typeof PLAIN_MARKINGS)[number] }
  | { action: 'snooze'; until: number | 'woken' }
  | { action: 'alias'; alias: string }
  | { action: 'link'; url: string };

/** The marks to set. One that is present but undefined is taken off. */
export function patchFor(marking: Marking, session: Session, now: number): Marks {
  // A file's clock can run ahead of ours, and the mark must still come after what it answers.
  const at = latest(now, session.since + 1, session.lastActiveAt + 1);
  switch (marking.action) {
    case 'pin':
      return { pinned: true };
    case 'unpin':
      // The app's star counts as a pin until it is overruled.
      return { pinned: session.where === 'desktop' ? false : undefined };
    case 'snooze': {
      const { until } = marking;
      // Only an unread failure calls when its snooze ends, and a limit's reset is worth a call.
      const callsBack = session.error?.kind === 'limit' && until !== 'woken';
      return { snooze: { at, until }, settledAt: undefined, ...(callsBack && { unreadAt: at }) };
    }
    case 'wake':
      return { snooze: undefined, settledAt: undefined, ...(session.archive && { keptAt: at }) };
    case 'settle':
      return { settledAt: at, snooze: undefined, keptAt: undefined };
    case 'read':
      return { readAt: at, unreadAt: undefined };
    case 'unread':
      return { attachedAt: undefined, ...(!isStillWaiting(session) && { unreadAt: at }) };
    case 'attach':
      return { attachedAt: at, readAt: at, unreadAt: undefined };
    case 'link':
      return { linkedPr: marking.url || undefined };
    case 'alias':
      return { alias: marking.alias || undefined };
  }
}

export const canWake = ({ snoozedUntil, archive }: Session) => Boolean(snoozedUntil ?? archive);

export function canToggleRead(session: Session): boolean {
  const { unread, state, pile } = session;
  if (isStillWaiting(session)) return true;
  return unread || state === 'error' || (pile === 'recent' && canBeUnread(session));
}

export function patched(marks: Marks, patch: Marks): Marks {
  const entries = Object.entries({ ...marks, ...patch });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The patch that takes `patch` back, and leaves alone whatever else is marked meanwhile. */
export function inverseOf(patch: Marks, before: Marks): Marks {
  return Object.fromEntries(Object.keys(patch).map((name) => [name, before[name as keyof Marks]]));
}
