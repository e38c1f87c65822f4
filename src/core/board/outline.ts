// What the inbox and the pane list, as a pure function of the board and of what the user has opened.

import type { Section, Session } from '../session/session.ts';
import { QUIET_AFTER } from '../thresholds.ts';
import { attentionOrder, byWaking } from './order.ts';
import { isClosed } from './pane-view.ts';

/** A row's `section`, but that the stuck and the closed have headings of their own. */
export type Heading = Section | 'stuck' | 'closed';
export type Fold = 'quiet' | 'automated' | 'older' | 'snoozed' | 'settled';

/** Something the cursor can be on. Its `key` stays the same while the board changes. */
export type Item = { key: string; section: Heading } & (
  | { session: Session; fold?: Fold }
  | { session?: undefined; fold: Fold; count: number; open: boolean }
);

type Place = Pick<Item, 'section' | 'fold'>;
type Sort = (sessions: Session[]) => Session[];

/** Top to bottom. A group with no `sort` keeps the board's order. */
const GROUPS: (Place & { sort?: Sort })[] = [
  { section: 'pinned' },
  { section: 'needs-you', sort: (all) => all.sort(attentionOrder) },
  { section: 'stuck' },
  { section: 'active' },
  { section: 'active', fold: 'quiet' },
  { section: 'active', fold: 'automated' },
  { section: 'closed' },
  { section: 'closed', fold: 'older' },
  { section: 'snoozed', fold: 'snoozed', sort: byWaking },
  {
    section: 'settled',
    fold: 'settled',
    sort: (all) => all.sort((a, b) => b.lastActiveAt - a.lastActiveAt),
  },
];

export const keyOfFold = (fold: Fold) => `fold ${fold}`;

/**
 * `sessions` are in the board's order. The rows of `held` keep the order that they have there
 * instead, and a row that is new to a section comes last.
 */
export function outlineOf(
  sessions: Session[],
  isOpen: (fold: Fold) => boolean,
  now: number,
  held: Item[] = [],
): Item[] {
  const before = new Map(held.map((item, index) => [item.key, { ...item, index }]));
  const places = sessions.map((session) => placeOf(session, now, before.get(session.id)));
  return GROUPS.flatMap(({ section, fold, sort }): Item[] => {
    const isHere = (place?: Place) => place?.section === section && place.fold === fold;
    const members = sessions.filter((_, index) => isHere(places[index]));
    if (members.length === 0) return [];
    const rankOf = ({ id }: Session) => {
      const was = before.get(id);
      return was && isHere(was) ? was.index : held.length;
    };
    const open = !fold || isOpen(fold);
    const rows = (open ? (sort?.(members) ?? members) : [])
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((session) => ({ key: session.id, section, session, fold }));
    if (!fold) return rows;
    return [{ key: keyOfFold(fold), section, fold, count: members.length, open }, ...rows];
  });
}

/** `held` is where the row is while the order holds: reading it must not fold it away. */
function placeOf(session: Session, now: number, held?: Place): Place {
  const { section, pile, fold, certain, stale, live, openedAt, lastActiveAt } = session;
  if (section === 'snoozed' || section === 'settled') return { section, fold: section };
  if (section === 'pinned') return { section };
  const staysOpen = held && !held.fold && (held.section === 'active' || held.section === 'closed');
  if (fold === 'automated' && section === 'active' && !staysOpen) return { section, fold };
  if (pile === 'stuck') return { section: 'stuck' };
  const isQuiet = fold === 'quiet' && !staysOpen;
  if (pile === 'recent' && certain && !stale && isClosed(session)) {
    return { section: 'closed', fold: isQuiet ? 'older' : undefined };
  }
  const isJustOpened = live && now - Math.max(openedAt ?? 0, lastActiveAt) < QUIET_AFTER;
  return { section, fold: isQuiet && (session.prompted || !isJustOpened) ? 'quiet' : undefined };
}
