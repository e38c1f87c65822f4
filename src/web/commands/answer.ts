import { offerOf } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { whyNoAnswer } from '../../text/action-phrases.ts';
import { mayRead, onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';

/** The reason to show on a phone, which has no `i` key to ask for it and can't go to the session. */
export function whyPhoneCannotAnswer(session: Session): string | undefined {
  if (!onPhone || session.stale || !session.live) return undefined;
  if (!mayRead) return words.value.noAnswer.phone;
  if (offerOf(session) || session.state === 'working') return undefined;
  return whyNoAnswer(words.value, session, true);
}

/** Whether a request blocks the session, and this page may answer it. */
export const isAsking = ({ request }: Session) => mayRead && !!request && request.kind !== 'reply';
