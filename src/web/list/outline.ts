// What the list shows, as a pure function of the board and of what the user has opened.
import { byWaking } from '../../core/order.ts';
import { PILES, type Pile, type Session } from '../../core/session.ts';

export const PAGE = 50;

export type ShelfName = Pile | 'snoozed';
export const SHELVES: ShelfName[] = [...PILES, 'snoozed'];

export type Fold = { key: string } & (
  | { of: 'project'; project: string }
  | { of: 'automated' | 'settled' }
);

export type Item =
  | { kind: 'row'; session: Session; grouped: boolean }
  | { kind: 'fold'; fold: Fold; count: number; open: boolean };

/** A pile, or the Snoozed fold after them. */
export interface Shelf {
  name: ShelfName;
  count: number;
  open: boolean;
  items: Item[];
  /** Rows in open folds that wait for the next page. */
  more: number;
}

export interface Opened {
  folds: ReadonlyMap<string, boolean>;
  /** Everything starts open, so that no match is hidden. */
  filtering: boolean;
  limits: ReadonlyMap<ShelfName, number>;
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
    more: 0,
  };
  let room = opened.limits.get(name) ?? PAGE;
  for (const { fold, members } of groupsOf(name === 'snoozed' ? byWaking(sessions) : sessions)) {
    const open = !fold || isOpen(fold.key, fold.of === 'project');
    const wanted = shelf.open && open ? members.length : 0;
    const fitting = Math.min(wanted, room);
    const shown = members.filter(({ id }, index) => index < fitting || id === opened.stray);
    // A closed fold is one line, so it needs no room. An open one waits for its first row.
    if (fold && shelf.open && (shown.length > 0 || !open)) {
      shelf.items.push({ kind: 'fold', fold, count: members.length, open });
    }
    const grouped = shelf.open && fold?.of === 'project';
    for (const session of shown) shelf.items.push({ kind: 'row', session, grouped });
    shelf.more += Math.max(0, wanted - shown.length);
    room -= fitting;
  }
  return shelf;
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
