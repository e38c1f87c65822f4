// Positions the page's elements by the desk's boxes, and reveals the one that gets the focus.
import { camera, reveal } from './camera.ts';
import type { Box } from './geometry.ts';

export const styleOf = ({ x, y, width, height }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The desk doesn't scroll, so the browser can't bring what Tab reaches into view by itself. */
export function revealOnFocus({ target }: FocusEvent): void {
  const focused = target as Element;
  const corner = focused.closest('.desk')?.getBoundingClientRect();
  if (!corner || !focused.matches(':focus-visible')) return;
  const { x, y, width, height } = (focused.closest('.slip') ?? focused).getBoundingClientRect();
  const { k } = camera.value;
  reveal({ x: (x - corner.x) / k, y: (y - corner.y) / k, width: width / k, height: height / k });
}
