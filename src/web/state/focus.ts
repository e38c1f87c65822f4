import { cursor } from './cursor.ts';

/** Preact renders in a microtask, which a signal's change has queued ahead of this one. */
export const afterRender = (work: () => void) => queueMicrotask(work);

/** Waits one microtask longer, for an effect that may hear of a change before the components do. */
export const afterEveryRender = (work: () => void) => afterRender(() => afterRender(work));

export const titleId = (id: string) => `title-${id}`;

export function focusOn(elementId: string, options?: FocusOptions): void {
  afterRender(() => document.getElementById(elementId)?.focus(options));
}

export function focusCursor(): void {
  const title = cursor.value ? document.getElementById(titleId(cursor.value)) : null;
  title?.focus({ preventScroll: true });
}

let byKeyboard = false;
addEventListener('keydown', () => (byKeyboard = true), true);
addEventListener('pointerdown', () => (byKeyboard = false), true);

/** An element that is moved or drawn anew loses the focus, and Tab would start from the top. */
export function restoreFocus(): void {
  if (byKeyboard && document.activeElement === document.body) focusCursor();
}
