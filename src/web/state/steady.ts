// Keeps rows from moving under the pointer. Their words still change, and so does the top line.
import { computed, signal } from '@preact/signals';
import { boardOrder } from '../../core/board/order.ts';
import type { Session } from '../../core/session/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import { byId, sessions } from './board.ts';

/** A pointer that has lain still this long was left there, and must not hide who needs the user. */
const ABANDONED_AFTER = 5 * SECOND;

const held = signal<Session[]>();
let timer: number | undefined;

export const isHeld = computed(() => held.value !== undefined);

/** Rows as they were when the user began to read their conversations. */
export const kept = signal<ReadonlyMap<string, Session>>(new Map());

/** A row moves all the same if the user marks it, or if it comes to need them. */
function asKept(now: Session): Session {
  const was = kept.value.get(now.id) ?? now;
  const marksOf = (one: Session) => `${one.pinned} ${one.snoozedUntil} ${one.archive?.reason}`;
  const comesToNeed = now.needsAttention && now.pile !== was.pile;
  return was === now || comesToNeed || marksOf(was) !== marksOf(now) ? now : was;
}

/** The sessions to lay out. */
export const arranged = computed(() => held.value ?? inPlace.value);
const inPlace = computed(() =>
  kept.value.size > 0 ? sessions.value.map(asKept).sort(boardOrder) : sessions.value,
);

/** For one of `arranged`, which is only behind while it is held or kept. */
export const latestOf = (session: Session) =>
  ((held.value || kept.value.has(session.id)) && byId.value.get(session.id)) || session;

export function holdStill({ pointerType, movementX, movementY }: PointerEvent): void {
  // A browser also reports a move when the page shifts under a resting pointer.
  if (pointerType === 'touch' || (movementX === 0 && movementY === 0 && held.value)) return;
  held.value ??= inPlace.value;
  clearTimeout(timer);
  timer = window.setTimeout(letGo, ABANDONED_AFTER);
}

export function letGo(): void {
  held.value = undefined;
}
