import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../core/session.ts';
import { PROMPT_LENGTH } from '../../core/start.ts';
import { MODIFIER } from '../keys/platform.ts';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { words } from '../state/words.ts';
import { Buttons, type Form, useFirstFocus } from './form.tsx';

export function Reply({ session, form }: { session: Session; form: Form }) {
  const w = words.value;
  const text = useSignal('');
  const lastWord = useSignal<string>();
  const field = useFirstFocus<HTMLTextAreaElement>();
  useEffect(() => {
    api.peek(session.id).then(
      ({ messages }) =>
        (lastWord.value = messages.findLast((m) => m.from === 'claude' && !m.tool)?.text),
      // One can reply without it.
      () => {},
    );
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.value.trim()) form.send({ action: 'reply', text: text.value });
  };
  return (
    <form onSubmit={submit}>
      {lastWord.value && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        <blockquote class="lines" tabIndex={0}>
          {lastWord.value}
        </blockquote>
      )}
      <textarea
        ref={field}
        rows={4}
        maxLength={PROMPT_LENGTH}
        aria-label={w.reply}
        placeholder={w.sendWith(`${MODIFIER}+Enter`)}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)
        }
      />
      <Buttons form={form}>
        <Button look="strong" type="submit" aria-disabled={form.isClosed || !text.value.trim()}>
          {w.send}
        </Button>
      </Buttons>
    </form>
  );
}
