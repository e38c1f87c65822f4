import { computed, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { SECOND } from '../../core/thresholds.ts';

export const now = signal(Date.now());

function tick(): void {
  if (!document.hidden) now.value = Date.now();
}
setInterval(tick, 10 * SECOND);
document.addEventListener('visibilitychange', tick);

/** Words that depend on the time. The component renders again when they change, not at each tick. */
export function useTicking(say: (now: number) => string, subject: unknown): string {
  return useMemo(() => computed(() => say(now.value)), [subject]).value;
}
