import { useRef, useState } from 'preact/hooks';
import { type Offer, offerOf } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { AnswerForm } from '../answer/AnswerForm.tsx';
import { commands } from '../commands/surface.ts';

/** The reply box, or the open request. */
export function Foot({ session, onAnswered }: { session: Session; onAnswered(): void }) {
  const [hasFocus, setFocus] = useState(false);
  const shown = useRef<Offer>(undefined);
  // A form that went while the user typed would leave the next keys to act on the board.
  if (!hasFocus)
    shown.current = commands.isEnabled('answer', session) ? offerOf(session) : undefined;
  const offer = shown.current;
  if (!offer) return null;
  return (
    <footer
      key={offer.id}
      data-kind={offer.kind}
      onFocusIn={() => setFocus(true)}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        document.hasFocus() && setFocus(currentTarget.contains(relatedTarget as Node))
      }
    >
      <AnswerForm session={session} offer={offer} onAnswered={onAnswered} isEmbedded />
    </footer>
  );
}
