// A peek is the end of a conversation as plain text, for the pane, scripts and hubs of 0.2.0.
import { readable } from '../redact/clean.ts';
import type { Conversations } from '../session/conversation.ts';
import type { Message, PlainMessage } from '../session/message.ts';
import { REACH, recordsBefore } from './live-branch.ts';
import { messagesOf } from './messages.ts';

/** Tool calls don't count toward `spoken`, or a long run of them would hide what was last said. */
const MOST = { spoken: 8, callsInARow: 5 };

/** A session's last messages, oldest first. Tool results are left out. */
export async function lastMessages(conversations: Conversations, id: string) {
  const conversation = await conversations.of(id);
  if (!conversation) return [];
  const { size } = conversation;
  const messages: PlainMessage[] = [];
  let [spoken, calls] = [0, 0];
  for await (const { record, standing } of recordsBefore({ conversations, conversation }, size)) {
    const said = standing === 'live' ? messagesOf(record).flatMap(plainOf) : [];
    for (const message of said.reverse()) {
      calls = message.tool ? calls + 1 : 0;
      if (!message.tool) spoken += 1;
      if (calls <= MOST.callsInARow) messages.push({ ...message, text: readable(message.text) });
    }
    if (spoken >= MOST.spoken || size - record.offset >= REACH) break;
  }
  return messages.reverse().sort((a, b) => (a.at && b.at ? a.at - b.at : 0));
}

/** Nothing, for a kind of message that a peek leaves out. */
export function plainOf({ kind, from, at, tool, text }: Message): PlainMessage[] {
  if (kind === 'call') return [{ from, at, tool, text }];
  return text && /^(prompt|reply|failure)$/.test(kind) ? [{ from, at, text }] : [];
}
