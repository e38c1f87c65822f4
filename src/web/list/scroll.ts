// Keeps the cursor's row in view until the user scrolls away from it. One scroll is not enough:
// a mark moves the row later, and rows off the screen have only a guessed height until they near it.
import { effect } from '@preact/signals';
import { cursor } from '../state/cursor.ts';
import { afterEveryRender } from '../state/focus.ts';
import { toast } from '../state/overlays.ts';
import { cursorElement, isCursorInView, uncovered } from '../state/sight.ts';

/** Room for a heading above the row, and for a glimpse of the next one below. */
const MARGIN = 48;
const GAP = 8;

let list: HTMLElement | undefined;
/** The pile that was jumped to, whose heading stays at the top until the next move. */
let heading: Element | undefined;
let last = { inView: false, top: 0, scrollY: 0, height: 0 };

const topOfCursor = () => cursorElement()?.getBoundingClientRect().top ?? 0;

function note(): void {
  last = { inView: isCursorInView(), top: topOfCursor(), scrollY, height: list?.offsetHeight ?? 0 };
}

export function scrollToCursor(pile?: Element): void {
  heading = pile;
  scroll(MARGIN);
}

function scroll(margin: number): void {
  const { top, bottom } = uncovered();
  if (heading) scrollBy(0, heading.getBoundingClientRect().top - top - GAP);
  const row = cursorElement()?.getBoundingClientRect();
  if (row) {
    // A row whose details are taller than the window shows its start.
    const down = Math.max(0, row.bottom - bottom + margin);
    scrollBy(0, Math.min(down, row.top - top - (heading ? GAP : margin)));
  }
  note();
}

/** Scrolls the cursor's row back into view after the list has changed. */
export function keepCursorInView(): void {
  // Typing a filter must not scroll its box away, and a board left on a second screen stays put.
  const isWatched = document.hasFocus() && !document.activeElement?.closest('.filter');
  const hasMoved = last.inView && Math.abs(topOfCursor() - last.top) >= 1;
  if (isWatched && (heading || hasMoved)) scroll(MARGIN);
  else note();
}

function onScroll(): void {
  // The browser scrolls too, when the list's height changes. The observer deals with that.
  if (scrollY === last.scrollY || list?.offsetHeight !== last.height) return;
  heading = undefined;
  note();
}

/** Starts watching the list's scrolling and size. Returns the function that stops it. */
export function watchScroll(element: HTMLElement): () => void {
  list = element;
  const observer = new ResizeObserver(keepCursorInView);
  observer.observe(element);
  const listening = new AbortController();
  addEventListener('scroll', onScroll, listening);
  for (const type of ['pointerdown', 'wheel', 'keydown']) {
    const options = { signal: listening.signal, capture: true, passive: true };
    addEventListener(type, () => (heading = undefined), options);
  }
  const stops = [
    cursor.subscribe(() => afterEveryRender(note)),
    effect(() => {
      // A toast must not scroll the list if the user has gone past the row's start to read its details.
      if (toast.value) afterEveryRender(() => list && last.inView && last.top >= 0 && scroll(GAP));
    }),
  ];
  return () => {
    observer.disconnect();
    listening.abort();
    for (const stop of stops) stop();
    [list, heading] = [undefined, undefined];
  };
}
