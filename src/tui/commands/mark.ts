import type { Marking } from '../../core/marking.ts';
import type { Session } from '../../core/session.ts';
import { SNOOZES, snoozeEnd } from '../../core/snooze.ts';
import { markedOf } from '../../text/action-phrases.ts';
import type { Inbox } from '../inbox.ts';
import { askForLine } from '../panels/line.ts';
import { askForKey } from '../panels/question.ts';

async function send(inbox: Inbox, session: Session, marking: Marking): Promise<void> {
  const { words, hub, undos } = inbox;
  const answer = hub.api.mark([session.id], marking);
  undos.push({ id: session.id, token: answer.then(({ undo }) => undo).catch(() => undefined) });
  await answer;
  inbox.say(markedOf(words, marking, words.quoted(session.title)));
}

export const mark = (inbox: Inbox, session: Session, marking: Marking) =>
  inbox.attempt(send(inbox, session, marking));

export function putAway(inbox: Inbox, session: Session, marking: Marking) {
  // A pinned row stays where it is.
  if (!session.pinned) inbox.listing.moveOnFrom(session.id);
  return mark(inbox, session, marking);
}

export async function undo(inbox: Inbox): Promise<void> {
  const last = inbox.undos.pop();
  if (!last) return inbox.say(inbox.words.refusal['nothing-to-undo'](''));
  const token = await last.token;
  if (!token) return undo(inbox);
  if (!(await inbox.attempt(inbox.hub.api.undo(token)))) return;
  inbox.listing.returnTo(last.id);
  inbox.say(inbox.words.undone);
}

export function snooze(inbox: Inbox, session: Session): void {
  const { words } = inbox;
  const answers = SNOOZES.map((length, index) => ({
    key: `${index + 1}`,
    does: words.snooze[length],
    run: () => putAway(inbox, session, { action: 'snooze', until: snoozeEnd(length, Date.now()) }),
  }));
  const title = `${words.snoozeTitle} ${words.quoted(session.title)}`;
  askForKey(inbox, title, [words.snoozeNote], answers);
}

export function alias(inbox: Inbox, session: Session): void {
  const { alias: label, aliasNote: note } = inbox.words;
  askForLine(inbox, { label, note, value: session.alias ?? '' }, (alias) =>
    send(inbox, session, { action: 'alias', alias }),
  );
}

export function link(inbox: Inbox, session: Session): void {
  const { link: label, linkNote: note } = inbox.words;
  askForLine(inbox, { label, note, value: session.linkedPr ?? '' }, (url) =>
    send(inbox, session, { action: 'link', url }),
  );
}
