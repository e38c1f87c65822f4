// A conversation is read a page at a time, and the hub remembers nothing between pages.
import type { Conversations } from '../session/conversation.ts';
import type { PlacedRecord } from '../session/events.ts';
import type { Message, Page } from '../session/message.ts';
import { REACH, recordsBefore, type Source } from './live-branch.ts';
import { messagesOf } from './messages.ts';

/** A page may grow to twice this, to hold the calls of the results that it has. */
const FULL = { messages: 120, characters: 200_000 };

/** With none of these, the last page. */
export interface Place {
  /** The page that ends before this position: another's `earlier`. */
  before?: number;
  /** The page that starts at this position: a message's, or a record's `offset`. */
  from?: number;
  /** What follows another page: its `later`. */
  after?: string;
  /** In this subagent's conversation: a result's `subagentId`. */
  subagent?: string;
}

const NO_MESSAGES: Page = {
  messages: [],
  earlier: null,
  later: null,
  hasLater: false,
  restarted: true,
  partial: false,
};

export async function readPage(
  conversations: Conversations,
  id: string,
  place: Place,
): Promise<Page> {
  const { before, from, after, subagent } = place;
  const conversation = await conversations.of(id, subagent);
  if (!conversation) return NO_MESSAGES;
  const [source, { size }] = [{ conversations, conversation }, conversation];
  if (before !== undefined) return pageBefore(source, Math.min(before, size));
  const start = after ? Number.parseInt(after, 10) : from;
  const page = start !== undefined && start < size && (await pageFrom(source, start, after));
  return page || { ...(await pageBefore(source, size)), restarted: true };
}

async function pageBefore(source: Source, end: number): Promise<Page> {
  const page = { ...NO_MESSAGES, restarted: false, hasLater: end < source.conversation.size };
  const found: Message[] = [];
  const unmatched = new Set<string | undefined>();
  let [start, fullness] = [end, 0];
  for await (const { record, standing } of recordsBefore(source, end)) {
    const messages = standing === 'live' ? messagesOf(record) : [];
    const isFull = fullness >= (unmatched.size > 0 ? 2 : 1) && messages.length > 0;
    // A page never ends inside what was undone, which the next one couldn't tell.
    if (isFull || (end - start >= REACH && standing !== 'undone')) {
      return { ...page, messages: found.reverse(), earlier: start };
    }
    for (const message of messages.reverse()) {
      found.push(message);
      fullness += shareOf(message);
      if (message.kind === 'result') unmatched.add(message.callId);
      else unmatched.delete(message.callId);
    }
    if (standing === 'live') page.later ??= markOf(record);
    start = record.offset;
  }
  return { ...page, messages: found.reverse() };
}

/**
 * It is read backward too, since only what comes later tells whether a record was undone. Returns
 * nothing if the record that `after` names has been undone or rewritten.
 */
async function pageFrom(source: Source, start: number, after?: string): Promise<Page | undefined> {
  const { size } = source.conversation;
  const end = Math.min(size, start + REACH);
  /** The oldest records so far that fill a page, newest first. */
  const kept: { mark: string; messages: Message[]; share: number }[] = [];
  let [fullness, hasLater, isJoined] = [0, end < size, !after];
  for await (const { record, standing } of recordsBefore(source, end)) {
    if (after && record.offset === start)
      isJoined = standing === 'live' && markOf(record) === after;
    if (record.offset < start + (after ? 1 : 0)) break;
    if (standing !== 'live') continue;
    const messages = messagesOf(record);
    const share = messages.reduce((sum, message) => sum + shareOf(message), 0);
    kept.push({ mark: markOf(record), messages, share });
    fullness += share;
    while (fullness - (kept[0]?.share ?? 0) >= 1) {
      fullness -= kept.shift()?.share ?? 0;
      hasLater = true;
    }
  }
  if (!isJoined || (kept.length === 0 && (hasLater || !after))) return undefined;
  const later = kept[0]?.mark ?? after ?? null;
  const messages = kept.reverse().flatMap(({ messages }) => messages);
  return { ...NO_MESSAGES, messages, earlier: start || null, later, hasLater, restarted: !after };
}

/** With its time, so that another record in the same place is not taken for it. */
const markOf = ({ offset, at }: PlacedRecord) => `${offset}-${at}`;

/** How much of a page it takes. */
const shareOf = (message: Message) =>
  Math.max(1 / FULL.messages, JSON.stringify(message).length / FULL.characters);
