import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { GroupMessage } from '../../client/group-message.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { Button } from '../parts/Button.tsx';
import { closeDialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Buttons } from './form.tsx';
import { MessageField } from './MessageField.tsx';

const draft = signal('');

/** It stays up, with what was typed, until every recipient has the message. */
export function MessageDialog({ message }: { message: GroupMessage }) {
  const w = words.value;
  const [text] = useState(() => (message.text ? signal(message.text) : draft));
  const [isSending, setSending] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (isSending || !text.value.trim()) return;
    const asked = dialog.value;
    setSending(true);
    const news = await message.send(text.value);
    setSending(false);
    if (news) text.value = '';
    if (news && dialog.value === asked) closeDialog();
    if (dialog.value !== asked) say(news ?? message.trouble);
  };
  return (
    <Modal title={message.title} wide>
      <div class="body answer">
        <form onSubmit={submit}>
          {message.recipients.length > 1 && <p>{message.names}</p>}
          <MessageField text={text} label={w.message} onSend={submit} />
          {[message.note, ...message.skipped].map((note) => (
            <p key={note} class="note">
              {note}
            </p>
          ))}
          <Buttons form={{ trouble: message.trouble }}>
            <Button look="strong" type="submit" aria-disabled={isSending || !text.value.trim()}>
              {w.send}
            </Button>
          </Buttons>
        </form>
      </div>
    </Modal>
  );
}
