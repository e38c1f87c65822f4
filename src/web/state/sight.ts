// Which part of the page the user can see.
import { opened } from './conversation.ts';
import { cursor, expanded } from './cursor.ts';
import { titleId } from './focus.ts';

const cursorTitle = () => document.getElementById(titleId(cursor.peek() ?? ''));

/** The row, slip or room that the cursor is on. */
export const cursorElement = () => cursorTitle()?.closest('.row, .slip, .room') ?? undefined;

/** The band of the window that lies clear of what floats at its top and its foot. */
export function uncovered(): { top: number; bottom: number } {
  const band = { top: 0, bottom: innerHeight };
  const floating = '.toast, .pick-bar, [data-link=offline] .top-line';
  for (const cover of document.querySelectorAll(floating)) {
    const { top, bottom } = cover.getBoundingClientRect();
    const isAtTop = !cover.matches('.pick-bar') && top < innerHeight - bottom;
    if (isAtTop) band.top = Math.max(band.top, bottom);
    else band.bottom = Math.min(band.bottom, top);
  }
  return band;
}

/** Whether the cursor's title or its details are on the screen. */
export function isCursorInView(): boolean {
  if (cursor.peek() && opened.peek()?.session.id === cursor.peek()) return true;
  const hasDetails = expanded.peek()?.id === cursor.peek();
  const shown = hasDetails ? (document.querySelector('.panel') ?? cursorElement()) : cursorTitle();
  if (!shown) return false;
  const box = shown.getBoundingClientRect();
  const whole = new DOMRect(0, 0, innerWidth, innerHeight);
  const pane = shown.closest('.viewport, .outlook')?.getBoundingClientRect() ?? whole;
  return [whole, pane].every(
    ({ left, top, right, bottom }) =>
      box.right > left && box.left < right && box.bottom > top && box.top < bottom,
  );
}
