import type { ComponentProps } from 'preact';
import { letterKeys } from '../state/choices.ts';
import { words } from '../state/words.ts';
import { Icon } from './Icon.tsx';

interface Props extends ComponentProps<'button'> {
  look?: 'plain' | 'quiet' | 'strong';
  /** The key that does the same as the button. It is shown while single-letter keys are on. */
  hotkey?: string;
}

export function Button({ look = 'plain', hotkey, ...rest }: Props) {
  const shown = hotkey && letterKeys.value ? hotkey : undefined;
  return <button type="button" class={`button ${look}`} aria-keyshortcuts={shown} {...rest} />;
}

export function CloseButton({ onClick }: { onClick(): void }) {
  return (
    <Button look="quiet" aria-label={words.value.close} onClick={onClick}>
      <Icon name="close" />
    </Button>
  );
}
