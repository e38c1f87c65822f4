import { isStillWaiting } from '../core/board/pile.ts';
import type { Session } from '../core/session/session.ts';
import type { BoardWords } from './en/board.ts';
import { duration } from './phrases.ts';

/** The session's pile, and the rule in `core/board/pile.ts` that put it there. */
export function pileReasonOf(words: BoardWords, session: Session, now: number): string {
  return words.pileBecause(words.pile[session.pile], reasonOf(words, session, now));
}

function reasonOf(words: BoardWords, session: Session, now: number): string {
  const { pile, archive, waitingOn, error, suspended, live, lastActiveAt, prompted } = session;
  const { because } = words;
  if (archive) return words.archiveReason[archive.reason];
  switch (pile) {
    case 'needs-you':
      if (isStillWaiting(session)) return because.attached;
      if (!waitingOn) return because.saysSo;
      return waitingOn.kind === 'dialog' ? because.dialog : because.waits;
    case 'stuck':
      if (error) return because.failed;
      return suspended ? because.suspended : because.silent(duration(words, now - lastActiveAt));
    case 'working':
      return because.works;
    case 'unread':
      return because.unread;
    default:
      if (waitingOn) return because.newDialog;
      if (!prompted) return because.notPrompted;
      return live ? because.seen : because.closed;
  }
}
