import { useLayoutEffect, useState } from 'preact/hooks';
import { LatestMessage } from '../../client/latest-message.ts';
import { replyOfferOf } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { words } from '../state/words.ts';
import { replyDraft } from './drafts.ts';
import { Buttons, type Form } from './form.tsx';
import { MessageField } from './MessageField.tsx';
import { Queue } from './Queue.tsx';

export function Reply({ session, form }: { session: Session; form: Form }) {
  const w = words.value;
  const text = replyDraft(session.id);
  const queues = replyOfferOf(session)?.id === session.id;
  const [, redraw] = useState({});
  const [latest] = useState(() => new LatestMessage(api, () => redraw({})));
  useLayoutEffect(() => latest.follow(session, !form.isEmbedded), [session]);
  const submit = async (event: Event) => {
    event.preventDefault();
    const sent = text.value;
    if (!sent.trim() || !(await latest.isSeen())) return;
    if (!(await form.send({ action: 'reply', text: sent }))) return;
    // What was typed while it was on its way is the next draft.
    if (text.value.startsWith(sent)) text.value = text.value.slice(sent.length);
  };
  return (
    <form onSubmit={submit}>
      {latest.text && !form.isEmbedded && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        <blockquote class="lines" tabIndex={0}>
          {latest.text}
        </blockquote>
      )}
      <Queue session={session} />
      <MessageField text={text} label={w.reply} isEmbedded={form.isEmbedded} onSend={submit} />
      <p class="warning" role="alert">
        {latest.hasChanged && w.wentOn}
      </p>
      <Buttons form={form}>
        <Button look="strong" type="submit" aria-disabled={form.isClosed || !text.value.trim()}>
          {queues ? w.queueIt : w.send}
        </Button>
        {queues && <span class="note">{w.queueNote}</span>}
      </Buttons>
    </form>
  );
}
