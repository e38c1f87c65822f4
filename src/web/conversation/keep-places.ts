import { effect } from '@preact/signals';
import { opened } from '../state/conversation.ts';
import { kept } from '../state/steady.ts';

/**
 * Reading a row or answering it would move it, and the cursor with it. So the row in the panel
 * stays where it was, and so do the unread ones before it. Returns how to let them go.
 */
export function keepPlacesWhileReading(): () => void {
  const stop = effect(() => {
    const session = opened.value?.session;
    const read = [...kept.peek()].filter(([, { pile }]) => pile === 'unread');
    if (session) kept.value = new Map([[session.id, session], ...read]);
  });
  return () => {
    stop();
    kept.value = new Map();
  };
}
