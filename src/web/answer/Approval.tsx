import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Request } from '../../core/session/request.ts';
import { grantsNoteOf } from '../../text/action-phrases.ts';
import { Arguments } from '../changes/Arguments.tsx';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';
import { draftsOf, replyDraft } from './drafts.ts';
import { Buttons, type Form, useFirstFocus } from './form.tsx';

const reasonDraft = draftsOf('');

interface Props {
  sessionId: string;
  request: Extract<Request, { kind: 'permission' | 'plan' }>;
  form: Form;
}

/** The buttons come after the text and scroll with it, so a yes is given from its last line. */
export function Approval({ sessionId, request, form }: Props) {
  const w = words.value;
  const isPlan = request.kind === 'plan';
  const reason = reasonDraft(request.id);
  const note = reason.value.trim();
  const [yes, no] = isPlan ? [w.approve, w.keepPlanning] : [w.allow, w.deny];
  const grants = grantsNoteOf(w, request);
  const text = useFirstFocus<HTMLElement>(form);
  const isLong = useSignal(false);
  useEffect(() => {
    const body = text.current?.parentElement;
    isLong.value = !!body && body.scrollHeight > body.clientHeight;
  }, []);
  // Claude Code takes words only with a no.
  const allow = async (forSession?: true) => {
    if (!(await form.send({ action: 'allow', forSession }, note && w.noteKept)) || !note) return;
    const draft = replyDraft(sessionId);
    draft.value = [draft.value, note].filter(Boolean).join('\n');
  };
  const deny = (event: Event) => {
    event.preventDefault();
    form.send({ action: 'deny', message: reason.value });
  };
  return (
    <>
      {isLong.value && <p>{w.answerAtEnd}</p>}
      <section ref={text} class="asked" aria-label={w.asked} tabIndex={-1}>
        {isPlan ? <pre>{request.plan || w.noPlan}</pre> : <Arguments request={request} />}
      </section>
      <form onSubmit={deny}>
        {grants && <p class="note">{grants}</p>}
        <Buttons form={form}>
          <Button look="strong" aria-disabled={form.isClosed} onClick={() => allow()}>
            {yes}
          </Button>
          {grants && (
            <Button aria-disabled={form.isClosed} onClick={() => allow(true)}>
              {w.allowForSession}
            </Button>
          )}
          <Button type="submit" aria-disabled={form.isClosed}>
            {no}
          </Button>
          <input
            type="text"
            aria-label={w.reason}
            placeholder={w.reasonHint}
            title={w.reasonNote}
            value={reason.value}
            onInput={({ currentTarget }) => (reason.value = currentTarget.value)}
          />
        </Buttons>
        <p class="note" role="status">
          {note && w.noteNeedsNo(yes, no)}
        </p>
      </form>
    </>
  );
}
