import { differenceById } from '../incremental/difference.ts';
import type { Board, Session } from '../session/session.ts';
import { replaceRows } from './order.ts';

/** The board's other fields, with only the sessions that differ. */
export interface Changes extends Omit<Board, 'sessions'> {
  changed: Session[];
  removed: string[];
}

const byId = ({ sessions }: Board) => new Map(sessions.map((session) => [session.id, session]));

/** Deep equality of JSON values. Unlike comparing their texts, it costs nothing for a reused object. */
export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    const areAlike = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return areAlike && a.every((item, index) => same(item, b[index]));
  }
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in one) if (!same(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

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
  return { ...rest, ...differenceById(before.sessions, sessions) };
}

export function applyChanges(board: Board, { changed, removed, ...rest }: Changes): Board {
  const outdated = new Set([...removed, ...changed.map(({ id }) => id)]);
  const old = board.sessions.filter(({ id }) => outdated.has(id));
  return { ...rest, sessions: replaceRows(board.sessions, old, changed) };
}
