import type { Session } from '../../core/session.ts';
import { whyNoAnswer } from '../../text/action-phrases.ts';
import { mayRead, sayHello } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export async function answer(session: Session): Promise<void> {
  if (session.request) dialog.value = { kind: 'answer', session, offer: session.request };
  // Asked afresh, since the hub may have been restarted to turn answers on.
  else say(whyNoAnswer(words.value, session, (await sayHello())?.answers));
}

/** A request that holds the session up, and that this page may answer. */
export const isAsking = ({ request }: Session) => mayRead && !!request && request.kind !== 'reply';

export const answerLabel = ({ request }: Session) =>
  request?.kind === 'reply' ? words.value.reply : words.value.answer;
