import type { CommandId } from '../../client/command-table.ts';
import { firstToSee } from '../../core/board/order.ts';
import { PILES, type Session } from '../../core/session/session.ts';
import type { Direction } from '../canvas/geometry.ts';
import { archiveNext, togglePick, toggleSuggested } from '../commands/archive.ts';
import {
  bringCursorIntoView,
  closeConversation,
  current,
  jumpTo,
  leaveFilter,
  select,
  step,
  switchTo,
} from '../commands/navigate.ts';
import { dropPicks, keysActOnPicks, pickedRows } from '../commands/picks.ts';
import { commands, continueAll, readAll } from '../commands/surface.ts';
import { askToRestore } from '../restore/Offer.tsx';
import { sessions } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { opened } from '../state/conversation.ts';
import { chosenSheet, cursor, expanded, toggleDetails } from '../state/cursor.ts';
import { filtering } from '../state/filter.ts';
import { afterRender, focusOn } from '../state/focus.ts';
import { hello, onPhone } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { search } from '../state/search.ts';
import { isCursorInView } from '../state/sight.ts';
import { canvas, house, onceViewIsShown } from '../state/views.ts';
import { words } from '../state/words.ts';
import type { Command } from './table.ts';

/** Runs a key on the cursor's session. If that is scrolled out of view, the first press reveals it. */
const onCurrent = (act: (session: Session) => unknown) => () => {
  const session = current();
  if (!session) return say(words.value.cannot.choose);
  if (isCursorInView()) return act(session);
  bringCursorIntoView();
  return say(words.value.cannot.unseen);
};
const onCurrentOrFirst = (act: (session: Session) => unknown) => () => {
  const first = current() ? undefined : firstToSee(sessions.value);
  return first ? act(first) : onCurrent(act)();
};
const run = (id: CommandId) => (session: Session) => commands.run(id, session);
/** While rows are picked, the key is for them and not for the cursor's row. */
const onPicks =
  (id: CommandId, otherwise: () => unknown = onCurrent(run(id))) =>
  () =>
    keysActOnPicks.value ? commands.runOnAll(id, pickedRows.value) : otherwise();
const directionOf = (key: string) => key.replace(/.*Arrow/, '') as Direction;

export const HANDLERS: Record<Command, (key: string) => unknown> = {
  step: (key) => step(key === 'j' ? 1 : -1),
  stepRows: (key) => step(key === 'ArrowDown' ? 1 : -1),
  stepAcross(key) {
    if (!canvas.value) return undefined;
    const { slips, pan, neighbourOf } = canvas.value;
    const from = slips.value.find(({ session }) => session.id === cursor.value);
    if (!from) return pan(directionOf(key));
    return select((neighbourOf(from, slips.value, directionOf(key)) ?? from).session);
  },
  stepRooms(key) {
    const from = current();
    if (!from) return step(1);
    return select(house.value?.roomBeside(from.id, directionOf(key)) ?? from);
  },
  pile: (key) => jumpTo(PILES[Number(key) - 1] ?? 'needs-you'),
  filter: () => document.querySelector<HTMLInputElement>('#filter')?.select(),
  stepMatch: (key) => search.value?.searching.step(key === ']' ? 1 : -1),

  open: onCurrentOrFirst(run('open')),
  details: onCurrent(({ id }) => {
    toggleDetails(id);
    afterRender(bringCursorIntoView);
  }),
  peek: () => (opened.value ? closeConversation() : onCurrentOrFirst(run('peek'))()),
  changes: onCurrentOrFirst(run('changes')),
  answer: onPicks('message', onCurrentOrFirst(run('answer'))),
  cancelReply: onCurrent(run('cancelReply')),
  continueAll,
  handOff: onCurrent(run('handOff')),

  pin: onPicks('pin'),
  snooze: onPicks('snooze'),
  wake: onPicks('wake'),
  settle: onPicks('settle'),
  read: onPicks('read'),
  readAll,
  rename: onCurrent(run('rename')),
  undo: () => commands.undo(),

  pick: onCurrent(togglePick),
  pickSuggested: toggleSuggested,
  archive: archiveNext,

  zoom: (key) => canvas.value?.zoomBy(key === '-' ? -1 : 1),
  actualSize: () => canvas.value?.zoomTo(1),
  fit: () => canvas.value?.fit(),
  moveSheet(key) {
    const project = document.activeElement?.getAttribute('data-sheet') ?? chosenSheet.value;
    if (project === undefined) say(words.value.cannot.moveSheet);
    else canvas.value?.nudgeSheet(project, directionOf(key));
  },
  moveRoom: (key) =>
    onCurrent((session) => {
      house.value?.nudgeRoom(session, directionOf(key));
      afterRender(bringCursorIntoView);
    })(),

  create() {
    if (hello?.readOnly) say(words.value.refusal['read-only'](''));
    else dialog.value = { kind: 'new' };
  },
  restore: askToRestore,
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
    onceViewIsShown(() => afterRender(() => canvas.value?.toggleOverview(fromElsewhere)));
  },
  help: () => (dialog.value = { kind: 'help' }),
  escape: stepBack,
};

/** Escape undoes one step for each press. An open dialog comes first, and the browser closes that. */
function stepBack(): void {
  const focused = document.activeElement as HTMLElement;
  const onCanvas = view.value === 'canvas';
  if (focused.closest('.filter')) {
    focused.blur();
    bringCursorIntoView();
  } else if (opened.value) {
    closeConversation();
  } else if (expanded.value) {
    expanded.value = undefined;
    afterRender(bringCursorIntoView);
  } else if (view.value === 'list' && dropPicks()) {
    bringCursorIntoView();
  } else if (onCanvas && chosenSheet.value !== undefined) {
    chosenSheet.value = undefined;
  } else if (onCanvas && (current() || focused.closest('.sheet'))) {
    cursor.value = undefined;
    focusOn('viewport');
  } else if (filtering.value) {
    leaveFilter();
  } else {
    cursor.value = undefined;
    if (focused.closest('.row, .room')) focused.blur();
  }
}
