// Keeps the cursor's slip in view when it moves, the details open or a toast comes, unless the user
// has panned away from it.
import { effect, untracked } from '@preact/signals';
import { cursor } from '../state/cursor.ts';
import { afterEveryRender } from '../state/focus.ts';
import { toast } from '../state/overlays.ts';
import { camera, frame, reveal } from './camera.ts';
import { slips } from './desk.ts';
import { inFrame } from './framing.ts';
import { overlap } from './geometry.ts';

const cursorSlip = () => slips.value.find(({ session }) => session.id === cursor.value);
const look = () => ({ slip: cursorSlip(), frame: frame.value, toast: toast.value });

export function revealCursor(): void {
  const slip = cursorSlip();
  if (slip) reveal(slip);
}

/** Starts following the cursor. Returns the function that stops it. */
export function followCursor(): () => void {
  let last = untracked(look);
  return effect(() => {
    const [before, now] = [last, look()];
    last = now;
    if (!before.slip || before.slip.session.id !== now.slip?.session.id) return;
    const hasMoved = before.slip.x !== now.slip.x || before.slip.y !== now.slip.y;
    const mayBeCovered = before.frame !== now.frame || (now.toast && now.toast !== before.toast);
    const wasInView = overlap(before.slip, inFrame(camera.peek(), before.frame));
    // A window without focus, such as one on a second screen, never pans by itself.
    if (!wasInView || !(hasMoved || mayBeCovered) || !document.hasFocus()) return;
    afterEveryRender(revealCursor);
  });
}
