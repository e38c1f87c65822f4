import type { Signal } from '@preact/signals';
import { PROMPT_LENGTH } from '../../core/session/start.ts';
import { MODIFIER } from '../keys/platform.ts';
import { words } from '../state/words.ts';
import { useFirstFocus } from './form.tsx';

interface Props {
  text: Signal<string>;
  label: string;
  isEmbedded?: boolean;
  onSend(event: Event): void;
}

export function MessageField({ text, label, isEmbedded, onSend }: Props) {
  return (
    <textarea
      ref={useFirstFocus<HTMLTextAreaElement>({ isEmbedded })}
      data-first={!isEmbedded || undefined}
      rows={4}
      maxLength={PROMPT_LENGTH}
      aria-label={label}
      placeholder={words.value.sendWith(`${MODIFIER}+Enter`)}
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      onKeyDown={(event) =>
        event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onSend(event)
      }
    />
  );
}
