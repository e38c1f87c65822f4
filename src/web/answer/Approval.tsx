import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Request, signOf } from '../../core/request.ts';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';
import { Buttons, type Form, useFirstFocus } from './form.tsx';

interface Props {
  request: Extract<Request, { kind: 'permission' | 'plan' }>;
  form: Form;
}

/** The buttons come after the text and scroll with it, so a yes is given from its last line. */
export function Approval({ request, form }: Props) {
  const w = words.value;
  const isPlan = request.kind === 'plan';
  const reason = useSignal('');
  const text = useFirstFocus<HTMLElement>();
  const isLong = useSignal(false);
  useEffect(() => {
    const body = text.current?.parentElement;
    isLong.value = !!body && body.scrollHeight > body.clientHeight;
  }, []);
  const deny = (event: Event) => {
    event.preventDefault();
    form.send({ action: 'deny', message: reason.value });
  };
  return (
    <>
      {isLong.value && <p>{w.answerAtEnd}</p>}
      <section ref={text} class="asked" aria-label={w.asked} tabIndex={-1}>
        {isPlan ? (
          <pre>{request.plan || w.noPlan}</pre>
        ) : (
          request.fields.map((field) => (
            <div key={field.name} data-sign={signOf(field)}>
              <h3>{field.name}</h3>
              <pre>{field.text}</pre>
            </div>
          ))
        )}
      </section>
      <form onSubmit={deny}>
        <Buttons form={form}>
          <Button
            look="strong"
            aria-disabled={form.isClosed}
            onClick={() => form.send({ action: 'allow' })}
          >
            {isPlan ? w.approve : w.allow}
          </Button>
          <Button type="submit" aria-disabled={form.isClosed}>
            {isPlan ? w.keepPlanning : w.deny}
          </Button>
          <input
            type="text"
            aria-label={w.reason}
            placeholder={w.reasonHint}
            title={w.reasonNote}
            onInput={({ currentTarget }) => (reason.value = currentTarget.value)}
          />
        </Buttons>
      </form>
    </>
  );
}
