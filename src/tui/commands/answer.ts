import type { Offer } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { Answering } from '../answer/answering.ts';
import { approvalPanel } from '../answer/approval.ts';
import { questionsPanel } from '../answer/questions.ts';
import { replyPanel } from '../answer/reply.ts';
import type { Inbox } from '../inbox.ts';

export async function askAnswer(inbox: Inbox, session: Session, offer: Offer, draft?: string) {
  const request = await inbox.commands.requestOf(session, offer);
  const answering = new Answering(inbox, session, request);
  if (request.kind === 'reply') return inbox.open(replyPanel(inbox, session, answering, draft));
  if (request.kind !== 'question') return inbox.open(approvalPanel(inbox, request, answering));
  return inbox.open(questionsPanel(inbox, request.questions, answering));
}
