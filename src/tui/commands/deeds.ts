// Stop, delete and adopt: what can't be undone, and so is asked about first.
import type { Session } from '../../core/session.ts';
import { consequencesOf, type Deed } from '../../text/action-phrases.ts';
import { withHost } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { askForKey } from '../panels/question.ts';
import { enter } from './enter.ts';

export function propose(inbox: Inbox, deed: Deed, session: Session): void {
  const { words } = inbox;
  // The hub would refuse these too, but only after the user had been asked.
  const isForeign = deed !== 'adopt' && !session.jobId;
  if (inbox.hub.hello.readOnly || isForeign) {
    inbox.say(words.refusal[inbox.hub.hello.readOnly ? 'read-only' : 'not-background'](''));
    return;
  }
  const yes = { key: 'y', does: words.verb[deed], run: () => carryOut(inbox, deed, session) };
  const title = words.confirm[deed](withHost(words, words.quoted(session.title), session));
  askForKey(inbox, title, consequencesOf(words, deed, session), [yes]);
}

async function carryOut(inbox: Inbox, deed: Deed, { id, title }: Session): Promise<void> {
  const { words, hub } = inbox;
  inbox.say(words.askingClaude);
  if (!(await inbox.attempt(hub.api[deed](id)))) return;
  inbox.say(words.done[deed](words.quoted(title)));
  if (deed === 'adopt') await enter(inbox, id);
}
