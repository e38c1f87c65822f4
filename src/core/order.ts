import { PILES, type Pile, type Session } from './session.ts';

type Order = (a: Session, b: Session) => number;

const longestFirst: Order = (a, b) => a.since - b.since;
const newestFirst: Order = (a, b) => b.lastActiveAt - a.lastActiveAt;
const first = (test: (session: Session) => unknown): Order => {
  return (a, b) => (test(b) ? 1 : 0) - (test(a) ? 1 : 0);
};

const pinnedFirst = first((session) => session.pinned);
const WITHIN: Record<Pile, Order[]> = {
  'needs-you': [longestFirst],
  stuck: [first((session) => session.needsAttention), first((s) => s.error), longestFirst],
  unread: [newestFirst],
  // By the start of the turn, not the last record, so that rows stay put while they work.
  working: [longestFirst],
  recent: [first((session) => !session.fold), newestFirst],
  archive: [first((session) => session.archive?.suggested), newestFirst],
};

export function boardOrder(a: Session, b: Session): number {
  if (a.pile !== b.pile) return PILES.indexOf(a.pile) - PILES.indexOf(b.pile);
  let order = pinnedFirst(a, b);
  for (const compare of WITHIN[a.pile]) order ||= compare(a, b);
  return order || (a.id < b.id ? -1 : 1);
}

/** Who needs the user: waits before errors, and the longest first. A pin doesn't jump this queue. */
export function attentionQueue(sessions: Session[]): Session[] {
  const waitsFirst = first((session) => session.pile === 'needs-you');
  return sessions
    .filter((session) => session.needsAttention)
    .sort((a, b) => waitsFirst(a, b) || longestFirst(a, b));
}

/** The one session to look at first, from a board in order. */
export function firstToSee(sessions: Session[]): Session | undefined {
  const worthALook = ({ pile, snoozedUntil, fold }: Session) =>
    (pile === 'needs-you' || pile === 'stuck' || pile === 'unread') && !snoozedUntil && !fold;
  return attentionQueue(sessions)[0] ?? sessions.find(worthALook);
}

export function byWaking(sessions: Session[]): Session[] {
  const wakes = ({ snoozedUntil }: Session) => Number(snoozedUntil) || Number.MAX_SAFE_INTEGER;
  return sessions.toSorted((a, b) => wakes(a) - wakes(b));
}

export function countPiles(sessions: Session[]): Record<Pile, number> {
  const counts = { 'needs-you': 0, stuck: 0, unread: 0, working: 0, recent: 0, archive: 0 };
  for (const { pile, snoozedUntil } of sessions) if (!snoozedUntil) counts[pile] += 1;
  return counts;
}
