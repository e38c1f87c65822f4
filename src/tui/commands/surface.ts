import type { Surface } from '../../client/surface.ts';
import { snoozesFor } from '../../core/marks/snooze.ts';
import { confirmationOf } from '../../text/action-phrases.ts';
import { messagePanel } from '../answer/message.ts';
import type { Inbox } from '../inbox.ts';
import { askForLine } from '../panels/line.ts';
import { askForKey } from '../panels/question.ts';
import { askAnswer } from './answer.ts';
import { browse, enter } from './enter.ts';

/** The inbox's side of the session commands. */
export function surfaceOf(inbox: Inbox): Surface {
  const { words, hub, listing, conversation } = inbox;
  return {
    words,
    get api() {
      return hub.api;
    },
    get hello() {
      return hub.hello;
    },
    get cursor() {
      return listing.current?.session?.id;
    },
    say: (text) => inbox.say(text),
    redraw: () => inbox.screen.draw(),
    editDraft: (id, edit) => inbox.replyDrafts.set(id, edit(inbox.replyDrafts.get(id) ?? '')),
    unpick: (sessions) => inbox.picks.drop(sessions),
    moveOnFrom: (session) => listing.moveOnFrom(session),
    returnTo: (id, undoing) => undoing.then(() => listing.returnTo(id)),
    open: ({ id }) => enter(inbox, id),
    browse: (url) => browse(inbox, url),
    showPeek: () => (conversation.isOpen = true),
    showChanges: async (session) =>
      (await import('../changes/panel.ts')).showChanges(inbox, session),
    askAnswer: (session, offer, draft) => askAnswer(inbox, session, offer, draft),
    askMessage: (message) => inbox.open(messagePanel(inbox, message)),
    askSnooze(sessions) {
      const answers = snoozesFor(sessions, Date.now()).map((length, index) => ({
        key: `${index + 1}`,
        does: words.snooze[length],
        run: () => inbox.commands.snooze(sessions, length),
      }));
      const title = words.snoozeTitle(inbox.commands.nameOf(sessions));
      askForKey(inbox, title, [words.snoozeNote], answers);
    },
    askText(session, mark) {
      const value = (mark === 'alias' ? session.alias : session.linkedPr) ?? '';
      askForLine(inbox, { label: words[mark], note: words[`${mark}Note`], value }, (text) =>
        inbox.commands.saveText(session, mark, text),
      );
    },
    confirm(session, jobAction) {
      const { question, consequences } = confirmationOf(words, jobAction, session);
      const run = () => inbox.commands.carryOut(session, jobAction);
      askForKey(inbox, question, consequences, [{ key: 'y', does: words.action[jobAction], run }]);
    },
  };
}
