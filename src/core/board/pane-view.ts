// What the plugin in one session is told of the board. It is kept small, since every session asks.

import type { CallState } from '../alerts/alert.ts';
import type { Board, Remote, Session } from '../session/session.ts';
import { CLOSED_LISTED_FOR, PANE_ROWS } from '../thresholds.ts';
import { attentionQueue } from './order.ts';

export type Caller = Pick<Session, 'id' | 'title' | 'where' | 'host'> &
  CallState & {
    /** When the hub last alerted of it. */
    alertedAt?: number;
  };

export interface PaneBoard {
  sessions: Session[];
  hereId: string | null;
  /** How many rows there was no room for. */
  more: number;
  remotes?: Remote[];
  restore?: Board['restore'];
}

export interface PaneView {
  /** The other sessions that need the user, the longest wait first. */
  callers: Caller[];
  /** Those that a mark keeps from calling, for the plugin of 0.2.0, which decides on toasts itself. */
  muted?: Caller[];
  /** Only while the pane is open. */
  pane?: PaneBoard;
}

export const isSession = ({ id, transcriptId, host }: Session, sessionId: string) =>
  !host && (id === sessionId || transcriptId === sessionId);

const goesLast = (session: Session) =>
  session.pile === 'archive' || (session.pile === 'recent' && isClosed(session));

/** With its pane closed, a session is told of these rows alone. */
export const mayCall = (session: Session) => session.needsAttention || isMuted(session);

export function paneViewOf(board: Board, from: string, pane: boolean, now: number): PaneView {
  const { sessions, remotes, restore } = board;
  const others = sessions.filter((session) => !isSession(session, from));
  const callers = attentionQueue(others).map(callerOf);
  const muted = others.filter(isMuted).map(callerOf);
  if (!pane) return { callers, muted };

  const here = sessions.find((session) => isSession(session, from));
  const listed = sessions
    .filter((session) => !closedLongAgo(session, now))
    .sort((a, b) => Number(goesLast(a)) - Number(goesLast(b)));
  const shown = listed.filter((row, index) => index < PANE_ROWS || row.pinned || row === here);
  const more = listed.length - shown.length;
  return {
    callers,
    muted,
    pane: { sessions: shown, hereId: here?.id ?? null, more, remotes, restore },
  };
}

function callerOf(session: Session): Caller {
  const { id, title, where, host, state, pile, since } = session;
  const { needsAttention, snoozedUntil, stale, joinedAt } = session;
  return {
    id,
    title,
    where,
    host,
    state,
    pile,
    since,
    needsAttention,
    snoozedUntil,
    stale,
    joinedAt,
  };
}

function isMuted({ needsAttention, state, pile, archive, live }: Session): boolean {
  if (needsAttention) return false;
  const isSettledByUser = archive?.reason === 'settled';
  return (
    state === 'waiting' || state === 'error' || pile === 'needs-you' || (isSettledByUser && live)
  );
}

/** A job or a desktop session is never closed, since it is still there to go back to. */
export const isClosed = ({ live, jobId, where }: Session) => !live && !jobId && where !== 'desktop';

/** A pinned or snoozed row is listed however long ago it closed. */
function closedLongAgo(session: Session, now: number): boolean {
  const { section, lastActiveAt } = session;
  const isMarked = section !== 'active' && section !== 'settled';
  if (!isClosed(session) || isMarked) return false;
  return now - Math.max(lastActiveAt, session.closedAt ?? 0) >= CLOSED_LISTED_FOR;
}
