import { PILES, type Pile, type Session } from '../session/session.ts';
import { isStillWaiting } from './pile.ts';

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
  unread: [first((session) => session.asks), newestFirst],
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

/** Past this many rows, one sort is cheaper than finding a place for each. */
const MOST_PLACED = 100;

/** A board's rows, still in order, with some taken out and others put in. */
export function replaceRows(rows: Session[], old: Session[], fresh: Session[]): Session[] {
  if (old.length + fresh.length === 0) return rows;
  if (old.length + fresh.length > MOST_PLACED) {
    const outdated = new Set(old);
    return [...rows.filter((row) => !outdated.has(row)), ...fresh].sort(boardOrder);
  }
  const next = rows.slice();
  for (const row of old) next.splice(next.indexOf(row), 1);
  for (const row of fresh) next.splice(placeOf(row, next), 0, row);
  return next;
}

function placeOf(row: Session, rows: Session[]): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (boardOrder(rows[middle] as Session, row) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

const waitsFirst = first((session) => session.pile === 'needs-you');
export const attentionOrder: Order = (a, b) => waitsFirst(a, b) || longestFirst(a, b);

/** Who needs the user: waits before errors, and the longest first. A pin doesn't jump this queue. */
export function attentionQueue(sessions: Session[]): Session[] {
  return sessions.filter((session) => session.needsAttention).sort(attentionOrder);
}

/** The one session to look at first, from a board in order. */
export function firstToSee(sessions: Session[]): Session | undefined {
  const inSight = sessions.filter(({ snoozedUntil, fold }) => !snoozedUntil && !fold);
  const isNews = ({ pile, error, unread }: Session) =>
    pile === 'stuck' ? !error || unread : pile === 'needs-you' || pile === 'unread';
  // An error that the user has read comes last, after any finished turn.
  const isStuck = ({ pile }: Session) => pile === 'stuck';
  const news = inSight.filter(isNews);
  // A question comes before any other finished turn, even a pinned one.
  const asking = news[0]?.pile === 'unread' ? news.find(({ asks }) => asks) : undefined;
  return attentionQueue(sessions)[0] ?? asking ?? news[0] ?? inSight.find(isStuck);
}

export function byWaking(sessions: Session[]): Session[] {
  const wakes = ({ snoozedUntil }: Session) => Number(snoozedUntil) || Number.MAX_SAFE_INTEGER;
  return sessions.toSorted((a, b) => wakes(a) - wakes(b));
}

/** The counts that the surfaces' headers share. */
export function headCounts(sessions: Session[]) {
  return {
    needing: sessions.filter(({ needsAttention }) => needsAttention).length,
    stillWaiting: sessions.filter(isStillWaiting).length,
    working: countPiles(sessions).working,
  };
}

export function countPiles(sessions: Session[]): Record<Pile, number> {
  const counts = { 'needs-you': 0, stuck: 0, unread: 0, working: 0, recent: 0, archive: 0 };
  for (const { pile, snoozedUntil } of sessions) if (!snoozedUntil) counts[pile] += 1;
  return counts;
}
