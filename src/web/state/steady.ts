// Keeps rows from moving under the pointer. Their words still change, and so does the top line.
import { computed, signal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import { byId, sessions } from './board.ts';

/** A pointer that has lain still this long was left there, and must not hide who needs the user. */
const ABANDONED_AFTER = 5 * SECOND;

const held = signal<Session[]>();
let timer: number | undefined;

export const isHeld = computed(() => held.value !== undefined);

/** The sessions to lay out. */
export const arranged = computed(() => held.value ?? sessions.value);

/** For one of `arranged`, which is only behind while it is held. */
export const latestOf = (session: Session) => (held.value && byId.value.get(session.id)) ?? session;

export function holdStill({ pointerType, movementX, movementY }: PointerEvent): void {
  // A browser also reports a move when the page shifts under a resting pointer.
  if (pointerType === 'touch' || (movementX === 0 && movementY === 0 && held.value)) return;
  held.value ??= sessions.value;
  clearTimeout(timer);
  timer = window.setTimeout(letGo, ABANDONED_AFTER);
}

export function letGo(): void {
  held.value = undefined;
}
