import type { ComponentProps } from 'preact';
import { letterKeys } from '../state/choices.ts';

interface Props extends ComponentProps<'button'> {
  look?: 'plain' | 'quiet' | 'strong';
  /** A single-letter key that does the same. It is shown while those are on. */
  hotkey?: string;
}

export function Button({ look = 'plain', hotkey, ...rest }: Props) {
  const shown = hotkey && letterKeys.value ? hotkey : undefined;
  return <button type="button" class={`button ${look}`} aria-keyshortcuts={shown} {...rest} />;
}
