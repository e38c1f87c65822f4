// The first half of a double press often changes the page, and the second would land on what the
// user has not seen: the row that took a settled one's place, or the one under a closed dialog.
const SECOND_ENTER_WITHIN = 400;
const CONTROLS = 'button, a, input, label, summary, .row, .slip';

export function ignoreStrayPresses(): void {
  let pressed: Element | null = null;
  const onMouse = (event: MouseEvent) => {
    const control = (event.target as Element).closest(CONTROLS);
    if (event.detail === 1 && event.type === 'mousedown') pressed = control;
    // A label passes its click on to its box.
    const isSame = control === pressed || pressed?.matches('label');
    if (event.detail > 1 && !isSame) swallow(event);
  };
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);

  let enteredAt = Number.NEGATIVE_INFINITY;
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') enteredAt = Number.NEGATIVE_INFINITY;
    else if ((event.target as Element).closest('dialog')) enteredAt = event.timeStamp;
    else if (event.timeStamp - enteredAt < SECOND_ENTER_WITHIN) swallow(event);
  };
  addEventListener('keydown', onKey, true);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
