import type { News } from '../../client/follow.ts';
import { callsForUser, finishedLongWork, workedAfter } from '../../core/alert.ts';
import type { Session } from '../../core/session.ts';
import { byId } from './board.ts';

export type Alert = (session: Session, worked?: number) => void;

/** Hears news before the board does. Only a change alerts, so reconnecting raises no burst. */
export function alertsTo(alert: Alert): (news: News, now: number) => void {
  /** How long each session's turn has worked, up to its last change of state. */
  const tally = new Map<string, number>();
  let heardAt: number | undefined;
  return (news, now) => {
    if (news.type === 'snapshot') {
      tally.clear();
      // A break in the news may have been sleep, which is not work.
      for (const { id, state, since } of news.board.sessions) {
        if (heardAt && state === 'working') tally.set(id, Math.max(heardAt, since) - now);
      }
      heardAt = now;
    }
    if (news.type !== 'change') return;
    heardAt = now;
    for (const id of news.changes.removed) tally.delete(id);
    for (const session of news.changes.changed) {
      const before = byId.value.get(session.id);
      const worked = before ? workedAfter(tally.get(session.id) ?? 0, before, session) : 0;
      const calls = callsForUser(before, session, now);
      const finished = finishedLongWork(session, worked, now);
      if (calls) alert(session);
      if (finished) alert(session, worked);
      // A turn is told of once, though the user may mark it unread again.
      const isTold = finished || (calls && session.state === 'idle');
      tally.set(session.id, isTold ? 0 : worked);
    }
  };
}
