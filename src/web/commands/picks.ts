// Picking several rows, to send one message or set one mark. Rows that can be archived are picked
// in archive.ts, since those picks outlast the page.
import { computed, signal } from '@preact/signals';
import type { Session } from '../../core/session/session.ts';
import { hostOfflineOf } from '../../text/action-phrases.ts';
import { byId } from '../state/board.ts';
import { picks, view } from '../state/choices.ts';
import { cursor } from '../state/cursor.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

const ids = signal<ReadonlySet<string>>(new Set());

export const isPicked = (id: string) => ids.value.has(id) || picks.value.has(id);
export const pickedRows = computed(() =>
  [...new Set([...ids.value, ...picks.value.keys()])].flatMap((id) => byId.value.get(id) ?? []),
);
/** Picks for archiving may be days old and out of sight, so alone they take no key from another row. */
export const keysActOnPicks = computed(
  () =>
    view.value === 'list' &&
    pickedRows.value.some(({ id }) => ids.value.has(id) || id === cursor.value),
);

export function pick(session: Session): void {
  if (session.stale) say(hostOfflineOf(words.value, session));
  else ids.value = new Set([...ids.value, session.id]);
}

export function unpick(sessions: Session[]): void {
  const gone = new Set(sessions.map(({ id }) => id).filter(isPicked));
  if (gone.size === 0) return;
  ids.value = new Set([...ids.value].filter((id) => !gone.has(id)));
  picks.value = new Map([...picks.value].filter(([id]) => !gone.has(id)));
}

/** Returns whether there were any. Those for archiving stay. */
export function dropPicks(): boolean {
  const hadSome = [...ids.value].some((id) => byId.value.has(id));
  ids.value = new Set();
  return hadSome;
}
