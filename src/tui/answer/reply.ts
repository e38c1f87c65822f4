import { LatestMessage } from '../../client/latest-message.ts';
import type { Session } from '../../core/session/session.ts';
import type { Inbox, Panel } from '../inbox.ts';
import { accent, dim, wrap } from '../style.ts';
import type { Answering } from './answering.ts';
import { MessageField } from './field.ts';

const QUOTED_LINES = 4;

/**
 * At the foot of the screen, so that a peek at what is being replied to stays in sight. It starts
 * with `instruction`, or else with the session's draft.
 */
export function replyPanel(
  inbox: Inbox,
  { id }: Session,
  answering: Answering,
  instruction?: string,
): Panel {
  const { words, hub, screen } = inbox;
  const drafts = instruction ? undefined : inbox.replyDrafts;
  const latest = new LatestMessage(hub.api, () => screen.draw());
  const newsOf = (width: number) => {
    if (answering.row) latest.follow(answering.row);
    if (!latest.hasChanged) return [];
    const quoted = wrap(latest.text ?? '', width - 2).slice(-QUOTED_LINES);
    return [
      ...quoted.map((line) => `${dim('│')} ${line}`),
      ...wrap(words.wentOn, width).map(accent),
    ];
  };
  const send = async (text: string) => {
    if (!(await latest.isSeen()) || !(await answering.attempt({ action: 'reply', text }))) return;
    // What was typed while it was on its way is the next draft.
    const draft = drafts?.get(id)?.trimStart();
    if (draft?.startsWith(text)) drafts?.set(id, draft.slice(text.length).trimStart());
  };
  const field = new MessageField(inbox, instruction ?? drafts?.get(id) ?? '', send);
  return {
    render: (width) => [
      ...answering.head(width),
      ...newsOf(width),
      ...(answering.queues ? wrap(words.queueNote, width).map(dim) : []),
      ...field.render(width),
      ...wrap(answering.trouble(), width).filter(Boolean).map(accent),
      ...field.hints(width, answering.queues ? words.queueIt : words.send),
    ],
    handleInput(data) {
      field.handleInput(data);
      drafts?.set(id, field.text);
    },
  };
}
