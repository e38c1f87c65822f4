import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { link } from '../state/board.ts';
import { opened } from '../state/conversation.ts';

const panel = signal<FunctionComponent | undefined>(undefined);

/** Loaded on demand, so that the board doesn't pay for Markdown and diffs. */
export function Conversation() {
  const Panel = opened.value && link.value !== 'locked' && panel.value;
  useEffect(() => {
    if (!opened.value) return;
    // The top line says so if the hub is down, and this runs again when it is back.
    import('./Panel.tsx').then(({ Panel }) => (panel.value = Panel)).catch(() => {});
  }, [opened.value, link.value]);
  return Panel ? <Panel /> : null;
}
