import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer, Offer, Request } from '../../core/request.ts';
import type { Session } from '../../core/session.ts';
import { askingOf, whyGone } from '../../text/action-phrases.ts';
import { dotted } from '../../text/phrases.ts';
import { explain } from '../commands/attempt.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { api } from '../state/access.ts';
import { byId } from '../state/board.ts';
import { closeDialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Approval } from './Approval.tsx';
import type { Form } from './form.tsx';
import { Questions } from './Questions.tsx';
import { Reply } from './Reply.tsx';

/** It stays up on a refusal, with what was typed. It never turns into the session's next request. */
export function AnswerDialog({ session, offer }: { session: Session; offer: Offer }) {
  const w = words.value;
  const request = useSignal<Request>();
  const failure = useSignal('');
  const isSending = useSignal(false);
  useEffect(() => {
    api.request(offer.id).then(
      (found) => (request.value = found),
      (error) => (failure.value = explain(error)),
    );
  }, []);

  const row = byId.value.get(session.id);
  const current = row?.request;
  // A reply is to the session as it now rests.
  const id = offer.kind === 'reply' && current?.kind === 'reply' ? current.id : offer.id;
  const isGone = current?.id !== id && !isSending.value;
  const send = async (answer: Answer) => {
    if (isSending.value || isGone) return;
    const asked = dialog.value;
    isSending.value = true;
    failure.value = await api.answer(id, answer).then(() => '', explain);
    isSending.value = false;
    if (dialog.value === asked && failure.value) return;
    if (dialog.value === asked) closeDialog();
    say(failure.value || w.answered[answer.action](w.quoted(session.title)));
  };

  const shown = request.value;
  const trouble = failure.value || (isGone ? whyGone(w, row) : '');
  const form: Form = { send, trouble, isClosed: isGone || isSending.value };
  return (
    <Modal title={session.title} wide>
      {!shown && <p class="body note">{failure.value || w.reading}</p>}
      {shown && (
        <div class="body answer">
          <p class="note">{dotted(askingOf(w, shown), session.host, session.cwd)}</p>
          {shown.kind === 'reply' && <Reply session={session} form={form} />}
          {shown.kind === 'question' && <Questions questions={shown.questions} form={form} />}
          {(shown.kind === 'permission' || shown.kind === 'plan') && (
            <Approval request={shown} form={form} />
          )}
        </div>
      )}
    </Modal>
  );
}
