import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { type Answer, type Offer, type Request, replyOfferOf } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { answeredOf, askingOf, whyGone } from '../../text/action-phrases.ts';
import { dotted } from '../../text/phrases.ts';
import { commands } from '../commands/surface.ts';
import { api } from '../state/access.ts';
import { byId } from '../state/board.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Approval } from './Approval.tsx';
import type { Form } from './form.tsx';
import { Questions } from './Questions.tsx';
import { Reply } from './Reply.tsx';

interface Props {
  session: Session;
  offer: Offer;
  onAnswered(): void;
  isEmbedded?: boolean;
}

/** It stays up on a refusal, with what was typed. It never turns into the session's next request. */
export function AnswerForm({ session, offer, onAnswered, isEmbedded }: Props) {
  const w = words.value;
  const request = useSignal<Request>();
  const failure = useSignal('');
  const isSending = useSignal(false);
  const isShown = useRef(true);
  useEffect(() => {
    commands.requestOf(session, offer).then(
      (found) => (request.value = found),
      (error) => (failure.value = commands.explain(error)),
    );
    return () => (isShown.current = false);
  }, []);

  const row = byId.value.get(session.id);
  const current = row && (offer.kind === 'reply' ? replyOfferOf(row) : row.request);
  // A reply is to the session as it now rests.
  const id = offer.kind === 'reply' && current?.kind === 'reply' ? current.id : offer.id;
  const isGone = current?.id !== id && !isSending.value;
  const send = async (answer: Answer, afterword = '') => {
    if (isSending.value || isGone) return false;
    isSending.value = true;
    failure.value = '';
    const isQueued = await commands.attempts.send(api, session, id, answer).catch((error) => {
      failure.value = commands.explain(error);
      return false;
    });
    isSending.value = false;
    if (isShown.current && failure.value) return false;
    if (isShown.current) onAnswered();
    const news = `${answeredOf(w, answer, session, isQueued)} ${afterword}`.trim();
    say(failure.value || news);
    return !failure.value;
  };

  const shown = request.value;
  const trouble = failure.value || (isGone ? whyGone(w, row) : '');
  const form: Form = { send, trouble, isClosed: isGone || isSending.value, isEmbedded };
  if (!shown) return <p class="body note">{failure.value || w.reading}</p>;
  return (
    <div class="body answer">
      <p class="note">{dotted(askingOf(w, shown), session.host, session.cwd)}</p>
      {shown.kind === 'reply' && <Reply session={row ?? session} form={form} />}
      {shown.kind === 'question' && <Questions request={shown} form={form} />}
      {(shown.kind === 'permission' || shown.kind === 'plan') && (
        <Approval sessionId={session.id} request={shown} form={form} />
      )}
    </div>
  );
}
