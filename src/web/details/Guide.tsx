import { handOffOf, homeOf } from '../../core/session/hand-off.ts';
import type { Session } from '../../core/session/session.ts';
import { copyHandOff, instructionFor, sendHandOff } from '../commands/hand-off.ts';
import { GUIDE_BUTTON } from '../commands/navigate.ts';
import { Button } from '../parts/Button.tsx';
import { mayRead } from '../state/hello.ts';
import { words } from '../state/words.ts';

export function Guide({ session }: { session: Session }) {
  const { guide } = words.value;
  const writesOwn = handOffOf(session) === 'own-brief';
  const offer =
    mayRead && writesOwn && session.request?.kind === 'reply' ? session.request : undefined;
  const delivery = offer ? [guide.sendStep] : [guide.copy, guide.paste];
  const steps = writesOwn
    ? [...delivery, guide[homeOf(session)]]
    : [guide.copyFirst, guide.startNew];
  const deliver = () => (offer ? sendHandOff(session, offer.id) : copyHandOff(session, writesOwn));
  return (
    <section class="guide" aria-label={guide.title}>
      <strong>{guide.title}</strong>
      <p>{writesOwn ? guide.why : guide.tooFull}</p>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div class="commands">
        <Button id={GUIDE_BUTTON} look="strong" onClick={deliver}>
          {offer ? guide.send : writesOwn ? guide.copyAndOpen : guide.copyForNew}
        </Button>
        {writesOwn && <Button onClick={() => copyHandOff(session, false)}>{guide.copyOnly}</Button>}
      </div>
      <details>
        <summary>{guide.show}</summary>
        <pre>{instructionFor(session)}</pre>
      </details>
    </section>
  );
}
