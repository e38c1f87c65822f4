import { handOffOf } from '../../core/hand-off.ts';
import type { Session } from '../../core/session.ts';
import { copyHandOff, GUIDE_BUTTON, homeOf, instructionFor } from '../commands/hand-off.ts';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';

export function Guide({ session }: { session: Session }) {
  const { guide } = words.value;
  const writesOwn = handOffOf(session) === 'own-brief';
  const steps = writesOwn
    ? [guide.copy, guide.paste, guide[homeOf(session)]]
    : [guide.copyFirst, guide.startNew];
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
        <Button id={GUIDE_BUTTON} look="strong" onClick={() => copyHandOff(session, writesOwn)}>
          {writesOwn ? guide.copyAndOpen : guide.copyForNew}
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
