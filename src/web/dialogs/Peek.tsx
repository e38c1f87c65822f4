import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../core/message.ts';
import type { Session } from '../../core/session.ts';
import { clockTime, dotted } from '../../text/phrases.ts';
import { explain } from '../commands/attempt.ts';
import { open, openLabel } from '../commands/open.ts';
import { Button } from '../parts/Button.tsx';
import { Status } from '../parts/SessionParts.tsx';
import { api } from '../state/access.ts';
import { byId } from '../state/board.ts';
import { letterKeys } from '../state/choices.ts';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Peek(props: { session: Session }) {
  const w = words.value;
  const session = byId.value.get(props.session.id) ?? props.session;
  const [messages, setMessages] = useState<Message[] | string>(w.reading);
  const log = useRef<HTMLElement>(null);
  // Read once. Each reading counts as a look, and a dialog left open must not mark news read.
  useEffect(() => {
    api.peek(session.id).then(
      (answer) => setMessages(answer.messages.length > 0 ? answer.messages : w.noMessages),
      (error) => setMessages(explain(error)),
    );
  }, []);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [messages]);

  const go = () => {
    closeDialog();
    open(session);
  };
  const byKey = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
    if (!letterKeys.value || ctrlKey || metaKey || altKey || repeat) return;
    if (key === 'p') closeDialog();
    if (key === 'o') go();
  };
  return (
    <Modal title={dotted(session.title, session.host)} wide onKeyDown={byKey}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section ref={log} class="body messages" aria-label={w.lastMessages} tabIndex={0} data-first>
        {typeof messages === 'string' ? (
          <p class="note">{messages}</p>
        ) : (
          messages.map((message, index) => (
            <Entry key={index} message={message} before={messages[index - 1]} />
          ))
        )}
      </section>
      <footer>
        <Status session={session} />
        <Button look="strong" hotkey="o" onClick={go}>
          {openLabel(session)}
        </Button>
      </footer>
    </Modal>
  );
}

function Entry({
  message: { from, at, tool, text },
  before,
}: {
  message: Message;
  before?: Message;
}) {
  const w = words.value;
  return (
    <>
      {from !== before?.from && (
        <h3 class="speaker">{dotted(w.speaker[from], !!at && clockTime(w, at, Date.now()))}</h3>
      )}
      {tool ? (
        <pre>
          <b>{tool}</b> {text}
        </pre>
      ) : (
        <p class="lines">{text}</p>
      )}
    </>
  );
}
