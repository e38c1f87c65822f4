// The canvas and the house, whose code is loaded when each is first shown.
import { computed, effect, signal } from '@preact/signals';
import type * as Canvas from '../canvas/index.ts';
import type * as House from '../house/index.ts';
import { view } from './choices.ts';

export const canvas = signal<typeof Canvas>();
export const house = signal<typeof House>();

const isLoading = computed(
  () => (view.value === 'canvas' && !canvas.value) || (view.value === 'house' && !house.value),
);
const waiting: (() => void)[] = [];

/** Runs at once, unless the view has yet to load. So no key that is typed ahead is lost. */
export function onceViewIsShown(work: () => void): void {
  if (isLoading.value || waiting.length > 0) waiting.push(work);
  else work();
}

/** One at a time, since each may depend on what the last has drawn. */
function runWaiting(): void {
  if (isLoading.peek() || waiting.length === 0) return;
  waiting.shift()?.();
  setTimeout(runWaiting);
}

effect(() => {
  if (!isLoading.value) setTimeout(runWaiting);
});
