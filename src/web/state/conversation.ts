import { computed, signal } from '@preact/signals';
import type { Opening } from '../../client/reading.ts';
import type { Session } from '../../core/session/session.ts';
import { byId } from './board.ts';

/** What the panel is open on. It has the session itself, which may not be on the board. */
export const opened = signal<Opening & { session: Session }>();

/** The panel's session, as it is now. */
export const inPanel = computed(() => {
  const session = opened.value?.session;
  return session && (byId.value.get(session.id) ?? session);
});
