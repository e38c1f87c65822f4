import { canToggleRead, canWake, type Marking } from '../../core/marking.ts';
import type { Session } from '../../core/session.ts';
import { markedOf } from '../../text/action-phrases.ts';
import { api } from '../state/access.ts';
import { sessions } from '../state/board.ts';
import { matches } from '../state/filter.ts';
import { say } from '../state/overlays.ts';
import { letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';
import { attempt } from './attempt.ts';
import { moveOnFrom } from './navigate.ts';

/** Each becomes a token once the hub answers, so that an undo typed straight away finds it. */
const undos: Promise<string | undefined>[] = [];

/** Says whether the hub took it. */
export async function mark(chosen: Session[], marking: Marking): Promise<boolean> {
  const ids = chosen.map(({ id }) => id);
  const answer = attempt(api.mark(ids, marking));
  undos.push(answer.then((marked) => marked?.undo));
  // The user expects this move, so nothing holds it back.
  letGo();
  const marked = await answer;
  if (!marked) return false;
  letGo();

  const w = words.value;
  const what = chosen[0] && !chosen[1] ? w.quoted(chosen[0].title) : w.sessions(marked.count);
  say(markedOf(w, marking, what), { label: w.action.undo, run: undo });
  return true;
}

export async function undo(): Promise<void> {
  let token: string | undefined;
  while (!token && undos.length > 0) token = await undos.pop();
  if (!token) return say(words.value.cannot.undo);
  if (!(await attempt(api.undo(token)))) return;
  letGo();
  say(words.value.undone);
}

/** For marks that take a row out of sight. The cursor goes on to the next, as in a mail client. */
export function putAway(session: Session, marking: Marking): void {
  moveOnFrom(session);
  mark([session], marking);
}

export const togglePin = (session: Session) =>
  mark([session], { action: session.pinned ? 'unpin' : 'pin' });

export function wake(session: Session): void {
  if (canWake(session)) mark([session], { action: 'wake' });
  else say(words.value.cannot.wake);
}

export function toggleRead(session: Session): void {
  if (canToggleRead(session)) mark([session], { action: session.unread ? 'read' : 'unread' });
  else say(words.value.cannot.unread);
}

/** The Unread pile as the filter shows it. An unseen error is too important to go with the rest. */
export function readAll(): void {
  const unread = sessions.value.filter(
    (session) => session.pile === 'unread' && !session.snoozedUntil && matches.value(session),
  );
  if (unread.length > 0) mark(unread, { action: 'read' });
  else say(words.value.cannot.readAll);
}
