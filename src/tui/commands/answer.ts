import { percentOf } from '../../core/context.ts';
import { handOffOf, homeOf } from '../../core/hand-off.ts';
import type { Session } from '../../core/session.ts';
import { whyNoAnswer } from '../../text/action-phrases.ts';
import { Answering } from '../answer/answering.ts';
import { approvalPanel } from '../answer/approval.ts';
import { questionsPanel } from '../answer/questions.ts';
import { replyPanel } from '../answer/reply.ts';
import type { Inbox } from '../inbox.ts';

export async function answer(inbox: Inbox, session: Session, draft = ''): Promise<void> {
  const { hub, words } = inbox;
  if (!session.request) return inbox.say(whyNoAnswer(words, session, await takesAnswers(inbox)));
  const request = await inbox.attempt(hub.api.request(session.request.id));
  if (!request) return;
  const answering = new Answering(inbox, session, request);
  if (request.kind === 'reply') return inbox.open(replyPanel(inbox, draft, answering));
  if (request.kind !== 'question') return inbox.open(approvalPanel(inbox, request, answering));
  return inbox.open(questionsPanel(inbox, request.questions, answering));
}

/** Asked afresh, since the hub may have been restarted to turn them on. */
const takesAnswers = async ({ hub }: Inbox) =>
  (await hub.api.hello().catch(() => hub.hello)).answers;

/** The instruction is a reply like any other, and the user sees it before it goes. */
export function handOff(inbox: Inbox, session: Session): unknown {
  const { instruction, noHandOff } = inbox.words;
  const way = handOffOf(session);
  if (way !== 'own-brief' && way !== 'new-session') return inbox.say(noHandOff[way]);
  if (way === 'new-session' || !session.context) return inbox.say(inbox.words.tooFullToHandOff);
  return answer(inbox, session, instruction.handOff(percentOf(session.context), homeOf(session)));
}
