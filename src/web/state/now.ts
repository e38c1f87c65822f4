import { computed, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../core/session/session.ts';
import { DAY, HOUR, SECOND } from '../../core/thresholds.ts';
import { copiedHandOffs } from './choices.ts';

export const now = signal(Date.now());

function tick(): void {
  if (!document.hidden) now.value = Date.now();
}
setInterval(tick, 10 * SECOND);
document.addEventListener('visibilitychange', tick);

/** From this age on, a row's time is given in days. */
const AGED_AFTER = 2 * DAY;
const hour = computed(() => now.value - (now.value % HOUR));

/**
 * Words that depend on the time. The component renders again when they change, not at each tick.
 * Most rows of a long list are days old, and theirs are looked at only once an hour.
 */
export function useTicking(say: (now: number) => string, session: Session): string {
  const words = () => {
    const { id, pile, lastActiveAt } = session;
    const rests = pile === 'recent' || pile === 'archive';
    const isAged = rests && hour.value - lastActiveAt > AGED_AFTER;
    return say(isAged && !copiedHandOffs.value.has(id) ? hour.value : now.value);
  };
  return useMemo(() => computed(words), [session]).value;
}
