// What the plugin in one session is told of the board. It is kept small, since every session asks.
import { attentionQueue } from './order.ts';
import type { Board, Remote, Session } from './session.ts';
import { CLOSED_LISTED_FOR, PANE_ROWS } from './thresholds.ts';

export type Caller = Pick<Session, 'id' | 'title' | 'where' | 'since' | 'host' | 'joinedAt'>;

export interface Glance {
  /** The other sessions that need the user, the longest wait first. */
  callers: Caller[];
  /** Only while the pane is open. `more` counts the rows that there was no room for. */
  pane?: { sessions: Session[]; hereId: string | null; more: number; remotes?: Remote[] };
}

export const isSession = ({ id, transcriptId, host }: Session, sessionId: string) =>
  !host && (id === sessionId || transcriptId === sessionId);

const goesLast = (session: Session) =>
  session.pile === 'archive' || (session.pile === 'recent' && isClosed(session));

export function glanceOf(board: Board, from: string, pane: boolean, now: number): Glance {
  const { sessions, remotes } = board;
  const callers = attentionQueue(sessions)
    .filter((session) => !isSession(session, from))
    .map(({ id, title, where, since, host, joinedAt }) => ({
      id,
      title,
      where,
      since,
      host,
      joinedAt,
    }));
  if (!pane) return { callers };

  const here = sessions.find((session) => isSession(session, from));
  const listed = sessions
    .filter((session) => !closedLongAgo(session, now))
    .sort((a, b) => Number(goesLast(a)) - Number(goesLast(b)));
  const shown = listed.filter((row, index) => index < PANE_ROWS || row.pinned || row === here);
  const more = listed.length - shown.length;
  return { callers, pane: { sessions: shown, hereId: here?.id ?? null, more, remotes } };
}

/** A job or a desktop session is still there to go back to. */
export const isClosed = ({ live, jobId, where }: Session) => !live && !jobId && where !== 'desktop';

/** A mark is a wish to see the row. */
function closedLongAgo(session: Session, now: number): boolean {
  const { section, lastActiveAt } = session;
  const isMarked = section !== 'active' && section !== 'settled';
  if (!isClosed(session) || isMarked) return false;
  return now - Math.max(lastActiveAt, session.closedAt ?? 0) >= CLOSED_LISTED_FOR;
}
