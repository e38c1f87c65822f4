// Moves the cursor, in whichever view is showing.
import { batch, computed } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { reveal } from '../canvas/camera.ts';
import { chosenSheet, slips } from '../canvas/desk.ts';
import { SLIP_PILES } from '../canvas/sheets.ts';
import { residents, rooms } from '../house/residents.ts';
import { foldsAround, type ShelfName, shelfOf } from '../list/outline.ts';
import { openFolds, rows, shelves, turnPageAfter } from '../list/shown.ts';
import { byId, sessions } from '../state/board.ts';
import { chooseView, type View, view } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { clearFilter, matches } from '../state/filter.ts';
import { afterRender, focusCursor, titleId } from '../state/focus.ts';
import { say } from '../state/overlays.ts';
import { letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';

/** The sessions that `j` and `k` pass through. */
const walk = computed(() => {
  if (view.value === 'list') return rows.value;
  if (view.value === 'review') return [];
  const laid = view.value === 'house' ? rooms.value : slips.value;
  return laid.map(({ session }) => session).filter(matches.value);
});
/** These have one panel for details, where the list opens them in the row. */
const hasPanel = () => view.value === 'canvas' || view.value === 'house';
const indexOf = (id?: string) => walk.value.findIndex((session) => session.id === id);

/** Where the cursor last was, to go on from if its session leaves. */
let lastIndex = 0;

/** The session under the cursor, unless it is out of sight: no key acts on what can't be seen. */
export function current(): Session | undefined {
  const id = cursor.value ?? '';
  const inPanel = hasPanel() && expanded.value?.id === id;
  return inPanel || indexOf(id) >= 0 ? byId.value.get(id) : undefined;
}

export function select({ id }: Session): void {
  batch(() => {
    cursor.value = id;
    chosenSheet.value = undefined;
    // The panel would otherwise describe another session.
    if (hasPanel() && expanded.value && expanded.value.id !== id) {
      expanded.value = { id, guide: false };
    }
  });
  lastIndex = Math.max(0, indexOf(id));
  afterRender(bringCursorIntoView);
}

export function bringCursorIntoView(): void {
  focusCursor();
  if (view.value === 'canvas') {
    const slip = slips.value.find(({ session }) => session.id === cursor.value);
    if (slip) reveal(slip);
  } else {
    const row = document.getElementById(titleId(cursor.value ?? ''))?.closest('.row, .room');
    row?.scrollIntoView({ block: 'nearest' });
  }
}

export function step(by: 1 | -1): void {
  if (by > 0 && view.value === 'list') turnPageAfter(cursor.value);
  const here = indexOf(cursor.value);
  const resumed = cursor.value ? lastIndex + Math.min(by, 0) : 0;
  const wanted = here >= 0 ? here + by : resumed;
  const session = walk.value[Math.max(0, Math.min(wanted, walk.value.length - 1))];
  if (session) select(session);
}

export function selectFirst(): void {
  if (walk.value[0]) select(walk.value[0]);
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

export function showInList(session: Session): void {
  chooseView('list');
  openFolds(foldsAround(session));
  show(session);
}

export function switchTo(chosen: View): void {
  letGo();
  chooseView(chosen);
  afterRender(bringCursorIntoView);
}

export function jumpTo(name: ShelfName): void {
  letGo();
  const isIn = (session: Session) => shelfOf(session) === name && matches.value(session);
  const onCanvas = view.value === 'canvas' && SLIP_PILES.has(name);
  const slip = onCanvas && sessions.value.find((session) => isIn(session) && !session.fold);
  const here = view.value === 'house' ? residents.value.find(isIn) : slip;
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
    shelf?.scrollIntoView({ block: 'start' });
    if (!first) shelf?.querySelector<HTMLElement>('.fold button')?.focus({ preventScroll: true });
  });
}
