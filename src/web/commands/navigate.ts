// Moves the cursor, in whichever view is showing.
import { batch, computed } from '@preact/signals';
import type { Opening } from '../../client/reading.ts';
import type { Session } from '../../core/session/session.ts';
import { hasSlip, SLIP_PILES } from '../canvas/sheets.ts';
import { foldsAround, type ShelfName, shelfOf } from '../list/outline.ts';
import { scrollToCursor } from '../list/scroll.ts';
import { openFolds, rows, shelves, turnPageAfter } from '../list/shown.ts';
import { byId, sessions } from '../state/board.ts';
import { chooseView, type View, view } from '../state/choices.ts';
import { opened } from '../state/conversation.ts';
import { chosenSheet, cursor, expanded } from '../state/cursor.ts';
import { clearFilter, matches } from '../state/filter.ts';
import { afterEveryRender, afterRender, focusCursor, focusOn } from '../state/focus.ts';
import { say } from '../state/overlays.ts';
import { chosenResult, isSearching, loadedSearch, search } from '../state/search.ts';
import { cursorElement } from '../state/sight.ts';
import { letGo } from '../state/steady.ts';
import { canvas, house, onceViewIsShown } from '../state/views.ts';
import { words } from '../state/words.ts';

/** The sessions that `j` and `k` pass through. */
const walk = computed(() => {
  if (view.value === 'list') return rows.value;
  if (view.value === 'review') return [];
  const laid = view.value === 'house' ? house.value?.rooms : canvas.value?.slips;
  return (laid?.value ?? []).map(({ session }) => session).filter(matches.value);
});
/** Whether this view shows details in a panel. The list opens them inside the row instead. */
const hasPanel = () => view.value === 'canvas' || view.value === 'house';
const indexOf = (id?: string) => walk.value.findIndex((session) => session.id === id);

/** The cursor's last index, to move on from if its session leaves the board. */
let lastIndex = 0;

/** The session under the cursor, unless this view doesn't show it. */
export function current(): Session | undefined {
  const id = cursor.value ?? '';
  const inPanel = hasPanel() && expanded.value?.id === id;
  return inPanel || indexOf(id) >= 0 ? byId.value.get(id) : undefined;
}

export function select({ id }: Session): void {
  setCursor(id);
  afterRender(bringCursorIntoView);
}

function setCursor(id: string): void {
  batch(() => {
    cursor.value = id;
    chosenSheet.value = undefined;
    // The panel would otherwise describe another session.
    if (hasPanel() && expanded.value && expanded.value.id !== id) {
      expanded.value = { id, guide: false };
    }
  });
  lastIndex = Math.max(0, indexOf(id));
}

export function bringCursorIntoView(): void {
  focusCursor();
  if (chosenResult.value) {
    search.value?.focusChosen();
  } else if (view.value === 'canvas') {
    canvas.value?.revealCursor();
  } else if (view.value === 'list') {
    scrollToCursor();
  } else {
    cursorElement()?.scrollIntoView({ block: 'nearest' });
  }
}

/** Handles a click on a row or slip, unless it was on one of its controls. */
export function selectByClick(session: Session, { target }: MouseEvent): void {
  if ((target as Element).closest('button, a, input, .details')) return;
  setCursor(session.id);
  // In the list a row must not move from under the pointer.
  afterRender(view.value === 'list' ? focusCursor : bringCursorIntoView);
}

export function leaveFilter(): void {
  clearFilter();
  afterRender(bringCursorIntoView);
}

export function step(by: 1 | -1): void {
  if (by > 0 && view.value === 'list') turnPageAfter(cursor.value);
  if (chosenResult.value && search.value?.step(by)) return;
  const here = chosenResult.value ? walk.value.length : indexOf(cursor.value);
  // What a search has found comes after the list's last row.
  const leavesRows = by > 0 && view.value === 'list' && here === walk.value.length - 1;
  if (leavesRows && search.value?.step(by)) return;
  const resumed = cursor.value ? lastIndex + Math.min(by, 0) : 0;
  const wanted = here >= 0 ? here + by : resumed;
  const session = walk.value[Math.max(0, Math.min(wanted, walk.value.length - 1))];
  if (session) select(session);
}

/** Matches that the canvas only counts, at the foot of a sheet. */
export const matchesWithoutSlip = computed(() =>
  sessions.value.filter((session) => !hasSlip(session) && matches.value(session)),
);

export function selectFirst(): void {
  const inList = view.value === 'canvas' ? matchesWithoutSlip.value[0] : undefined;
  if (walk.value[0]) select(walk.value[0]);
  else if (inList) showInList(inList);
  else if (isSearching.value) loadedSearch.then(({ goToResults }) => goToResults());
}

export function moveOnFrom({ id }: Session): void {
  if (expanded.value?.id === id) expanded.value = undefined;
  if (cursor.value !== id) return;
  if (view.value === 'list') turnPageAfter(id);
  const here = indexOf(id);
  const next = here < 0 ? undefined : (walk.value[here + 1] ?? walk.value[here - 1]);
  if (next) select(next);
  else cursor.value = undefined;
}

/** Selects a session wherever it is, past a filter that hides it. */
export function show(session: Session): void {
  letGo();
  if (!matches.value(session)) clearFilter();
  select(session);
}

export function showDetails(session: Session): void {
  if (view.value === 'review') chooseView('list');
  expanded.value = { id: session.id, guide: false };
  show(session);
}

export function showConversation(session: Session, opening?: Opening): void {
  batch(() => {
    opened.value = { ...opening, session };
    if (byId.value.has(session.id)) setCursor(session.id);
  });
}

export function closeConversation(): void {
  opened.value = undefined;
  afterEveryRender(bringCursorIntoView);
}

export const GUIDE_BUTTON = 'hand-off-button';

export function showGuide(session: Session): void {
  expanded.value = { id: session.id, guide: true };
  show(session);
  focusOn(GUIDE_BUTTON);
}

export function showInList(session: Session): void {
  chooseView('list');
  openFolds(foldsAround(session));
  show(session);
}

export function switchTo(chosen: View): void {
  letGo();
  chooseView(chosen);
  onceViewIsShown(() => afterRender(bringCursorIntoView));
}

export function jumpTo(name: ShelfName): void {
  letGo();
  const isIn = (session: Session) => shelfOf(session) === name && matches.value(session);
  const onCanvas = view.value === 'canvas' && SLIP_PILES.has(name);
  const slip = onCanvas && walk.value.find(isIn);
  const here = view.value === 'house' ? house.value?.residents.value.find(isIn) : slip;
  if (here) {
    select(here);
  } else if (sessions.value.some(isIn)) {
    jumpInList(name);
  } else {
    const w = words.value;
    say(w.emptyPile(name === 'snoozed' ? w.snoozed : w.pile[name]));
  }
}

function jumpInList(name: ShelfName): void {
  chooseView('list');
  openFolds([name]);
  const items = shelves.value.find((shelf) => shelf.name === name)?.items ?? [];
  const first = items.find((item) => item.kind === 'row');
  if (first) select(first.session);
  else cursor.value = undefined;
  afterRender(() => {
    const shelf = document.getElementById(`pile-${name}`);
    scrollToCursor(shelf ?? undefined);
    if (!first) shelf?.querySelector<HTMLElement>('.fold button')?.focus({ preventScroll: true });
  });
}
