import type { Session } from '../../core/session.ts';
import { whyNoAnswer } from '../../text/action-phrases.ts';
import { sayHello } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export async function answer(session: Session): Promise<void> {
  if (session.request) dialog.value = { kind: 'answer', session, offer: session.request };
  // Asked afresh, since the hub may have been restarted to turn answers on.
  else say(whyNoAnswer(words.value, session, (await sayHello())?.answers));
}

export const answerLabel = ({ request }: Session) =>
  request?.kind === 'reply' ? words.value.reply : words.value.answer;
