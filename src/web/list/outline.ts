// What the list shows, as a pure function of the board and of what the user has opened.
import { byWaking } from '../../core/board/order.ts';
import { PILES, type Pile, type Session } from '../../core/session/session.ts';

export const PAGE = 50;

export type ShelfName = Pile | 'snoozed';
export const SHELVES: ShelfName[] = [...PILES, 'snoozed'];

export type Fold = { key: string } & (
  | { of: 'project'; project: string }
  | { of: 'automated' | 'settled' }
);

export type Item =
  | { kind: 'row'; session: Session; grouped: boolean }
  | { kind: 'fold'; fold: Fold; count: number; open: boolean }
  | { kind: 'more'; fold: Fold; count: number; shown: number };

/** A group whose rows after the first `shown` wait for the next page. */
interface Cut {
  key: string;
  members: Session[];
  shown: number;
}

/** A pile, or the Snoozed fold after them. */
export interface Shelf {
  name: ShelfName;
  count: number;
  open: boolean;
  items: Item[];
  cuts: Cut[];
}

export interface Opened {
  folds: ReadonlyMap<string, boolean>;
  /** With a filter every fold starts open, so that no match is hidden. */
  filtering: boolean;
  /** How many rows were asked for, by the name of a shelf or the key of a group. */
  limits: ReadonlyMap<string, number>;
  /** A session to show whatever hides it: the cursor follows its session into a closed fold. */
  stray?: string;
}

export const shelfOf = (session: Session): ShelfName =>
  session.snoozedUntil ? 'snoozed' : session.pile;

function foldOf(session: Session): Fold | undefined {
  const { pinned, fold, archive, project } = session;
  const shelf = shelfOf(session);
  if (pinned || shelf === 'snoozed') return undefined;
  if (archive?.reason === 'settled') return { key: `${shelf}.settled`, of: 'settled' };
  if (fold === 'automated') return { key: `${shelf}.automated`, of: 'automated' };
  if (shelf !== 'recent' && shelf !== 'archive') return undefined;
  return { key: `${shelf}/${project}`, of: 'project', project };
}

export const projectOfFold = (key: string) => /^[\w-]+\/(.*)$/s.exec(key)?.[1];

export function foldsAround(session: Session): string[] {
  const fold = foldOf(session);
  return [shelfOf(session), ...(fold ? [fold.key] : [])];
}

export function shelfFor(name: ShelfName, sessions: Session[], opened: Opened): Shelf {
  const isOpen = (key: string, usually: boolean) =>
    opened.folds.get(key) ?? (usually || opened.filtering);
  const shelf: Shelf = {
    name,
    count: sessions.length,
    open: isOpen(name, name !== 'snoozed'),
    items: [],
    cuts: [],
  };
  const groups = groupsOf(name === 'snoozed' ? byWaking(sessions) : sessions).map((group) => {
    const open = !group.fold || isOpen(group.fold.key, group.fold.of === 'project');
    return { ...group, open, wanted: shelf.open && open ? group.members.length : 0 };
  });
  const shares = sharesOf(opened.limits.get(name) ?? PAGE, groups);
  const isShared = groups.filter(({ wanted }) => wanted > 0).length > 1;
  for (const [place, { fold, members, open, wanted }] of groups.entries()) {
    const [key, count] = [fold?.key ?? `${name}.loose`, members.length];
    const shown = Math.min(wanted, Math.max(shares[place] ?? 0, opened.limits.get(key) ?? 0));
    if (fold && shelf.open) shelf.items.push({ kind: 'fold', fold, count, open });
    const grouped = shelf.open && fold?.of === 'project';
    const rows = members.filter(({ id }, index) => index < shown || id === opened.stray);
    for (const session of rows) shelf.items.push({ kind: 'row', session, grouped });
    if (shown === wanted) continue;
    shelf.cuts.push({ key, members, shown });
    if (fold && isShared) shelf.items.push({ kind: 'more', fold, count, shown });
  }
  return shelf;
}

/** Divides a page's rows: loose rows first, then evenly among open folds, with at least one each. */
function sharesOf(room: number, groups: { fold?: Fold; wanted: number }[]): number[] {
  const shares = groups.map(({ fold, wanted }) => Math.min(wanted, fold ? 1 : room));
  let left = room - shares.reduce((sum, share) => sum + share, 0);
  let hungry = groups.flatMap(({ fold, wanted }, place) => (fold ? { wanted, place } : []));
  for (let round = 2; left > 0 && hungry.length > 0; round += 1) {
    hungry = hungry.filter(({ wanted }) => wanted >= round).slice(0, left);
    for (const { place } of hungry) shares[place] = round;
    left -= hungry.length;
  }
  return shares;
}

/** Loose rows, then projects in the order of their first session, then what is folded away. */
function groupsOf(sessions: Session[]) {
  const groups = new Map<string | undefined, { fold?: Fold; members: Session[] }>();
  for (const session of sessions) {
    const fold = foldOf(session);
    const group = groups.get(fold?.key) ?? { fold, members: [] };
    group.members.push(session);
    groups.set(fold?.key, group);
  }
  const rank = (fold?: Fold) => ['project', 'automated', 'settled'].indexOf(fold?.of ?? '');
  return [...groups.values()].sort((a, b) => rank(a.fold) - rank(b.fold));
}
