// When the house moves, and how often it is drawn. The style sheets say how it moves.
import { computed, signal } from '@preact/signals';
import { SECOND } from '../../core/thresholds.ts';
import { link } from '../state/board.ts';

const FRAME = SECOND / 12;

const isSeen = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isSeen.value = !document.hidden));

/** Animation stops while the hub is away, or it would suggest that sessions are still being watched. */
export const isMoving = computed(() => isSeen.value && link.value === 'live');

/**
 * Cuts an animation into a cartoon's frames, on a beat that all of them share, so that between
 * beats the browser has nothing to draw. `steps()` in a style sheet would replace the easing.
 */
export function keepTime({ target }: AnimationEvent): void {
  const inFrames = (time: unknown) => Math.round(Number(time) / FRAME);
  for (const animation of (target as Element).getAnimations()) {
    const { duration, delay } = animation.effect?.getTiming() ?? {};
    animation.effect?.updateTiming({
      duration: inFrames(duration) * FRAME,
      delay: inFrames(delay) * FRAME,
      easing: `steps(${inFrames(duration)})`,
    });
    animation.startTime = inFrames(document.timeline.currentTime) * FRAME;
  }
}
