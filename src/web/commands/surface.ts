// The page's side of the session commands.
import { signal } from '@preact/signals';
import { Commands } from '../../client/commands.ts';
import type { Session } from '../../core/session/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import { replyDraft } from '../answer/drafts.ts';
import { api } from '../state/access.ts';
import { byId, sessions } from '../state/board.ts';
import { inPanel } from '../state/conversation.ts';
import { cursor } from '../state/cursor.ts';
import { matches } from '../state/filter.ts';
import { hello, onPhone } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';
import { isAsking } from './answer.ts';
import { moveOnFrom, show, showConversation, showDetails, showGuide } from './navigate.ts';
import { open } from './open.ts';
import { unpick } from './picks.ts';

/** A change reaches the page by the stream, which may be later than the hub's answer. */
const NEWS_WITHIN = SECOND / 2;

export const undoButton = (run: () => void) => ({ label: words.value.action.undo, run });

/** What reads this is drawn again when the commands have news that the board lacks. */
export const redraws = signal(0);

export const commands: Commands = new Commands({
  api,
  hello,
  get words() {
    return words.value;
  },
  get cursor() {
    return cursor.value;
  },
  say(text, undo) {
    // The user expects a marked row to move, so nothing holds it back.
    if (undo) letGo();
    say(text, undo && undoButton(undo));
  },
  redraw: () => (redraws.value += 1),
  editDraft: (id, edit) => (replyDraft(id).value = edit(replyDraft(id).value)),
  unpick,
  moveOnFrom,
  onMark: letGo,
  async returnTo(id, undoing) {
    const before = byId.value;
    await undoing;
    // Or the page would first scroll to where the mark had put the row.
    await changeFrom(before);
    letGo();
    const session = byId.value.get(id ?? '');
    if (session) show(session);
  },
  open(session) {
    if (!onPhone) return open(session);
    // A phone can't go to a session, so it shows what can be done from here.
    return isAsking(session) ? commands.answer(session) : showDetails(session);
  },
  browse: (url) => window.open(url, '_blank', 'noreferrer'),
  showPeek: showConversation,
  showChanges: (session) => (dialog.value = { kind: 'changes', session }),
  askAnswer(session, offer) {
    const foot =
      inPanel.value?.id === session.id && document.querySelector('.conversation .answer');
    if (foot) foot.querySelector<HTMLElement>('textarea, [tabindex]')?.focus();
    else dialog.value = { kind: 'answer', session, offer };
  },
  askMessage: (message) => (dialog.value = { kind: 'message', message }),
  askSnooze: (sessions) => (dialog.value = { kind: 'snooze', sessions }),
  askText: (session, mark) =>
    (dialog.value = { kind: mark === 'alias' ? 'rename' : mark, session }),
  confirm: (session, kind) => (dialog.value = { kind, session }),
  guideHandOff: showGuide,
});

export function openLabel(session: Session): string {
  if (onPhone) return isAsking(session) ? words.value.answer : words.value.details;
  return commands.label('open', session);
}

export const readAll = () => commands.readAll(sessions.value.filter(matches.value));

export const continueAll = () => commands.continueAll(sessions.value.filter(matches.value));

async function changeFrom(before: typeof byId.value): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    setTimeout(resolve, NEWS_WITHIN);
    stop = byId.subscribe((now) => now !== before && resolve());
  });
  stop();
}
