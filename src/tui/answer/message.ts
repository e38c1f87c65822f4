import type { GroupMessage } from '../../client/group-message.ts';
import type { Inbox, Panel } from '../inbox.ts';
import { accent, bold, clip, dim, safe, wrap } from '../style.ts';
import { MessageField } from './field.ts';

/** Under this name among the drafts, since it is for whichever rows are picked. */
const DRAFT = 'picked rows';

/** It stays up, with what was typed, until every recipient has the message. */
export function messagePanel(inbox: Inbox, message: GroupMessage): Panel {
  const drafts = message.text ? undefined : inbox.replyDrafts;
  const field = new MessageField(inbox, drafts?.get(DRAFT) ?? message.text, async (text) => {
    const news = await message.send(text);
    if (news) drafts?.delete(DRAFT);
    if (news && inbox.panel === panel) inbox.open();
    inbox.say(inbox.panel === panel ? undefined : (news ?? message.trouble));
  });
  const panel: Panel = {
    render: (width) => [
      clip(bold(safe(message.title)), width),
      ...(message.recipients.length > 1 ? wrap(message.names, width) : []),
      ...[message.note, ...message.skipped].flatMap((note) => wrap(note, width)).map(dim),
      ...field.render(width),
      ...message.failures.flatMap((failure) => wrap(failure, width)).map(accent),
      ...field.hints(width),
    ],
    handleInput(data) {
      field.handleInput(data);
      drafts?.set(DRAFT, field.text);
    },
  };
  return panel;
}
