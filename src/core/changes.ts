import { boardOrder } from './order.ts';
import type { Board, Session } from './session.ts';

/** The board's other fields, with only the sessions that differ. */
export interface Changes extends Omit<Board, 'sessions'> {
  changed: Session[];
  removed: string[];
}

const byId = ({ sessions }: Board) => new Map(sessions.map((session) => [session.id, session]));
const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Reuses what is equal, so that from here on `===` tells whether a row or the board changed. */
export function reuseUnchanged(before: Board, after: Board): Board {
  const known = byId(before);
  const sessions = after.sessions.map((session) => {
    const old = known.get(session.id);
    return old && same(old, session) ? old : session;
  });
  const unchanged =
    sessions.length === known.size &&
    sessions.every((session, index) => session === before.sessions[index]) &&
    same({ ...before, sessions: [] }, { ...after, sessions: [] });
  return unchanged ? before : { ...after, sessions };
}

export function changesBetween(before: Board, { sessions, ...rest }: Board): Changes {
  const known = byId(before);
  const changed = sessions.filter((session) => known.get(session.id) !== session);
  for (const { id } of sessions) known.delete(id);
  return { ...rest, changed, removed: [...known.keys()] };
}

export function applyChanges(board: Board, { changed, removed, ...rest }: Changes): Board {
  const sessions = byId(board);
  for (const id of removed) sessions.delete(id);
  for (const session of changed) sessions.set(session.id, session);
  return { ...rest, sessions: [...sessions.values()].sort(boardOrder) };
}
