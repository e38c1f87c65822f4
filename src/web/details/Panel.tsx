import type { ComponentChildren } from 'preact';
import type { Session } from '../../core/session/session.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { Button, CloseButton } from '../parts/Button.tsx';
import { Mark } from '../parts/SessionParts.tsx';
import { cursor, expanded } from '../state/cursor.ts';
import { focusCursor } from '../state/focus.ts';
import { onPhone } from '../state/hello.ts';
import { Details } from './Details.tsx';

interface Props {
  session: Session;
  side?: 'left' | 'right';
  children?: ComponentChildren;
}

function close(): void {
  expanded.value = undefined;
  focusCursor();
}

/** The details, for a view that has no row to unfold them in. */
export function DetailsPanel({ session, side, children }: Props) {
  return (
    <section
      class="panel"
      aria-label={session.title}
      data-side={side}
      data-urgent={session.needsAttention}
      onFocusIn={() => (cursor.value = session.id)}
    >
      <header>
        <Mark session={session} />
        <h2 class="clip">{session.title}</h2>
        {!onPhone && !session.stale && (
          <Button onClick={() => commands.run('open', session)}>{openLabel(session)}</Button>
        )}
        <CloseButton onClick={close} />
      </header>
      <Details session={session} />
      {children}
    </section>
  );
}
