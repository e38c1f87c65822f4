// How the sessions of other machines stand on this board.

import type { Board, Remote, Session, Trouble } from '../session/session.ts';
import { MINUTE, SECOND } from '../thresholds.ts';
import { boardOrder } from './order.ts';

/** The most rows taken from one host. A board is in order, so those left off matter least. */
export const MOST_ROWS = 2000;
/** A smaller difference between two clocks may be no more than the time on the wire. */
const SAME_CLOCK = 2 * SECOND;
const RETRY = {
  first: SECOND,
  longest: 30 * SECOND,
  /** Servers ban an address for five failed logins in ten minutes. */
  refused: 3 * MINUTE,
  unwatched: 10 * MINUTE,
};

/**
 * It can't pass for a flag, and means nothing to a shell or to tmux's status line. One colon is a
 * port, which ssh doesn't take there; an IPv6 address has more.
 */
export const isHost = (name: string) =>
  name.split(':').length !== 2 && /^(?:\w[\w.-]{0,63}@)?\w[\w.:-]{0,252}$/.test(name);

/** A remote session's id on this board. The id itself holds no `@`, so `splitId` can undo this. */
export const idOn = (host: string, id: string) => `${id}@${host}`;

export function splitId(joined: string): { id: string; host?: string } {
  const at = joined.indexOf('@');
  return at < 0 ? { id: joined } : { id: joined.slice(0, at), host: joined.slice(at + 1) };
}

/** A row from an offline host keeps its last known state, in a pile that asks nothing of the user. */
export function asStale(session: Session): Session {
  const { pile, section } = session;
  return {
    ...session,
    stale: true,
    needsAttention: false,
    request: null,
    takesMessages: false,
    cacheExpiresAt: null,
    overlaps: [],
    pile: pile === 'archive' ? pile : 'recent',
    section: section === 'needs-you' ? 'active' : section,
  };
}

export function joinBoards(own: Board, others: { status: Remote; rows: Session[] }[]): Board {
  if (others.length === 0) return own;
  const sessions = [...own.sessions, ...others.flatMap(({ rows }) => rows)].sort(boardOrder);
  return { ...own, sessions, remotes: others.map(({ status }) => status) };
}

/** Adds the named hosts as unreached, for a command that found no hub joined to them. */
export function withUnjoined(board: Board, hosts: string[], now: number): Board {
  const { remotes = [] } = board;
  const unjoined = hosts
    .filter((host) => !remotes.some((remote) => remote.host === host))
    .map((host): Remote => ({ ...connecting(host, now), state: 'offline', trouble: 'no-hub' }));
  return unjoined.length > 0 ? { ...board, remotes: [...remotes, ...unjoined] } : board;
}

export function connecting(host: string, since: number): Remote {
  return { host, state: 'connecting', since, trouble: null, detail: null, omitted: 0 };
}

/** Whether a host's sessions are missing. A host that is joined under another name hides none. */
export const isOutOfSight = ({ state, trouble }: Remote) =>
  state !== 'online' && trouble !== 'same-hub';

/** What to add to the other machine's times. It stays put unless it is clearly wrong. */
export function shiftFor(before: number, askedAt: number, theirs: number, heardAt: number): number {
  const measured = Math.round((askedAt + heardAt) / 2 - theirs);
  const doubt = SAME_CLOCK + (heardAt - askedAt) / 2;
  return Math.abs(measured - before) <= doubt ? before : measured;
}

export function pauseAfter(failures: number, trouble: Trouble, isWanted: boolean): number {
  if (!isWanted || trouble === 'same-hub') return RETRY.unwatched;
  if (trouble === 'refused') return RETRY.refused;
  return Math.min(RETRY.first * 2 ** (failures - 1), RETRY.longest);
}
