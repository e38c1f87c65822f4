import { firstToSee } from '../../core/order.ts';
import { PILES, type Session } from '../../core/session.ts';
import { hostOfflineOf } from '../../text/action-phrases.ts';
import { nudgeSheet } from '../canvas/arrange.ts';
import { fit, pan, toggleOverview, zoomBy, zoomTo } from '../canvas/camera.ts';
import { chosenSheet, slips } from '../canvas/desk.ts';
import { type Direction, neighbourOf } from '../canvas/geometry.ts';
import { answer } from '../commands/answer.ts';
import { archiveNext, togglePick, toggleSuggested } from '../commands/archive.ts';
import { startHandOff } from '../commands/hand-off.ts';
import { putAway, readAll, togglePin, toggleRead, undo, wake } from '../commands/mark.ts';
import {
  bringCursorIntoView,
  current,
  jumpTo,
  select,
  step,
  switchTo,
} from '../commands/navigate.ts';
import { open } from '../commands/open.ts';
import { nudgeRoom, roomBeside } from '../house/arrange.ts';
import { sessions } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { cursor, expanded, toggleDetails } from '../state/cursor.ts';
import { clearFilter, filtering } from '../state/filter.ts';
import { afterRender, focusCursor, focusOn } from '../state/focus.ts';
import { hello, onPhone } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import type { Command } from './table.ts';

const onCurrent = (act: (session: Session) => unknown) => () => {
  const session = current();
  if (session) act(session);
  else say(words.value.cannot.choose);
};
const onCurrentOrFirst = (act: (session: Session) => unknown) => () => {
  const session = current() ?? firstToSee(sessions.value);
  return session ? act(session) : say(words.value.cannot.choose);
};
/** The hub would refuse too, but only after the dialog had been filled in or the cursor had moved on. */
const onReachable = (act: (session: Session) => unknown) =>
  onCurrent((session) => (session.stale ? say(hostOfflineOf(words.value, session)) : act(session)));
const ask = (kind: 'snooze' | 'rename' | 'peek') =>
  onReachable((session) => (dialog.value = { kind, session }));
const directionOf = (key: string) => key.replace(/.*Arrow/, '') as Direction;

export const HANDLERS: Record<Command, (key: string) => unknown> = {
  step: (key) => step(key === 'j' ? 1 : -1),
  stepRows: (key) => step(key === 'ArrowDown' ? 1 : -1),
  stepAcross(key) {
    const from = slips.value.find(({ session }) => session.id === cursor.value);
    if (!from) return pan(directionOf(key));
    return select((neighbourOf(from, slips.value, directionOf(key)) ?? from).session);
  },
  stepRooms(key) {
    const from = current();
    if (!from) return step(1);
    return select(roomBeside(from.id, directionOf(key)) ?? from);
  },
  pile: (key) => jumpTo(PILES[Number(key) - 1] ?? 'needs-you'),
  filter: () => document.querySelector<HTMLInputElement>('#filter')?.select(),

  open: onCurrentOrFirst(open),
  details: onCurrent(({ id }) => {
    toggleDetails(id);
    afterRender(bringCursorIntoView);
  }),
  peek: ask('peek'),
  answer: onCurrentOrFirst(answer),
  handOff: onReachable(startHandOff),

  pin: onCurrent(togglePin),
  snooze: ask('snooze'),
  wake: onCurrent(wake),
  settle: onReachable((session) => putAway(session, { action: 'settle' })),
  read: onCurrent(toggleRead),
  readAll,
  rename: ask('rename'),
  undo,

  pick: onReachable(togglePick),
  pickSuggested: toggleSuggested,
  archive: archiveNext,

  zoom: (key) => zoomBy(key === '-' ? -1 : 1),
  actualSize: () => zoomTo(1),
  fit,
  moveSheet(key) {
    const project = document.activeElement?.getAttribute('data-sheet') ?? chosenSheet.value;
    if (project === undefined) say(words.value.cannot.moveSheet);
    else nudgeSheet(project, directionOf(key));
  },
  moveRoom: (key) =>
    onCurrent((session) => {
      nudgeRoom(session, directionOf(key));
      afterRender(bringCursorIntoView);
    })(),

  create() {
    if (hello?.readOnly) say(words.value.refusal['read-only'](''));
    else dialog.value = { kind: 'new' };
  },
  pair() {
    if (!onPhone) dialog.value = { kind: 'pairing' };
  },
  switchView: () => switchTo(view.value === 'list' ? 'canvas' : 'list'),
  goTo: (keys) => switchTo(keys === 'g l' ? 'list' : 'canvas'),
  goToHouse: () => switchTo('house'),
  goToReview: () => switchTo('review'),
  overview() {
    const fromElsewhere = view.value !== 'canvas';
    if (fromElsewhere) switchTo('canvas');
    afterRender(() => toggleOverview(fromElsewhere));
  },
  help: () => (dialog.value = { kind: 'help' }),
  escape: stepBack,
};

/** One step for each press. An open dialog comes first, and the browser closes that. */
function stepBack(): void {
  const focused = document.activeElement as HTMLElement;
  const onCanvas = view.value === 'canvas';
  if (focused.closest('.filter')) {
    focused.blur();
    focusCursor();
  } else if (expanded.value) {
    expanded.value = undefined;
    focusCursor();
  } else if (onCanvas && chosenSheet.value !== undefined) {
    chosenSheet.value = undefined;
  } else if (onCanvas && (current() || focused.closest('.sheet'))) {
    cursor.value = undefined;
    focusOn('viewport');
  } else if (filtering.value) {
    clearFilter();
  } else {
    cursor.value = undefined;
    if (focused.closest('.row, .room')) focused.blur();
  }
}
