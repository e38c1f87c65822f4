import { useLayoutEffect, useRef } from 'preact/hooks';
import { dotted } from '../../text/phrases.ts';
import { closeConversation, step } from '../commands/navigate.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { Button, CloseButton } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Mark, Status } from '../parts/SessionParts.tsx';
import { MatchBar } from '../search/MatchBar.tsx';
import { byId } from '../state/board.ts';
import { inPanel, opened } from '../state/conversation.ts';
import { cursor } from '../state/cursor.ts';
import { afterEveryRender } from '../state/focus.ts';
import { onPhone } from '../state/hello.ts';
import { Foot } from './Foot.tsx';
import { keepPlacesWhileReading } from './keep-places.ts';
import { Log } from './Log.tsx';
import { conversationWords } from './words.ts';
import './conversation.css';
import './messages.css';
import './calls.css';
import './prose.css';

const SCROLLS = /^(Arrow\w+| |Page\w+)$/;

export function Panel() {
  const w = conversationWords.value;
  const [session, opening] = [inPanel.value, opened.value];
  const element = useRef<HTMLElement>(null);
  const focusLog = () => element.current?.querySelector<HTMLElement>('.log')?.focus();
  useLayoutEffect(focusLog, []);
  useLayoutEffect(followCursor, []);
  useLayoutEffect(keepPlacesWhileReading, []);
  if (!session || !opening) return null;

  // The board's keys work here too, but for those that scroll, and they would take the focus away.
  const byKey = (event: KeyboardEvent) => {
    const isTyping = (event.target as Element).matches('input, textarea');
    if (SCROLLS.test(event.key) || (isTyping && event.key === 'Escape')) event.stopPropagation();
    if (isTyping && event.key === 'Escape' && !event.isComposing) focusLog();
    else if (!isTyping) setTimeout(() => opened.value !== opening && afterEveryRender(focusLog));
  };
  return (
    <aside
      ref={element}
      class="conversation"
      aria-labelledby="conversation-title"
      data-urgent={session.needsAttention}
      onKeyDown={byKey}
    >
      <header>
        <Mark session={session} />
        <h2 id="conversation-title" class="clip" title={session.title}>
          {session.title}
        </h2>
        <p class="note clip">
          <Status session={session} /> · {dotted(session.host, session.project, session.branch)}
        </p>
        <div class="commands">
          {!onPhone && !session.stale && (
            <Button hotkey="o" onClick={() => commands.run('open', session)}>
              {openLabel(session)}
            </Button>
          )}
          <Button
            look="quiet"
            aria-label={w.previous}
            title={`${w.previous} (k)`}
            data-way="up"
            onClick={() => step(-1)}
          >
            <Icon name="chevron" />
          </Button>
          <Button
            look="quiet"
            aria-label={w.next}
            title={`${w.next} (j)`}
            data-way="down"
            onClick={() => step(1)}
          >
            <Icon name="chevron" />
          </Button>
          <CloseButton onClick={closeConversation} />
        </div>
        <MatchBar />
      </header>
      <Log key={`${session.id} ${opening.subagent}`} session={session} opening={opening} />
      <Foot key={`foot ${session.id}`} session={session} onAnswered={focusLog} />
    </aside>
  );
}

/** Returns how to stop. */
function followCursor(): () => void {
  let last = cursor.value;
  return cursor.subscribe((id) => {
    const session = id === last ? undefined : byId.peek().get(id ?? '');
    last = id;
    const shown = opened.peek()?.session;
    if (session && shown && session.id !== shown.id) opened.value = { session };
  });
}
