// What a person reads of a conversation's events. All its text is safe in a page or a terminal.
import { printable, revealed, visible } from '../redact/clean.ts';
import type { ConversationEvent, PlacedRecord, Replacement } from '../session/events.ts';
import type { Message } from '../session/message.ts';
import { SAME_MOMENT } from '../thresholds.ts';

/** In characters. */
export const LONGEST = { text: 64_000, output: 12_000, edits: 100_000 };
export const MOST_EDITS = 100;

/** What a command prints names no call, so it goes to the latest command. */
const COMMAND = 'command';

export function messagesOf(record: PlacedRecord): Message[] {
  const messages: Message[] = [];
  for (const event of record.events) {
    const call = messages.at(-1);
    if (event.kind === 'edit' && call?.callId === event.callId) {
      call.edits = shownEdits(event.replacements);
    }
    const fields = fieldsOf(event);
    if (!fields) continue;
    const from = /^(prompt|command|interrupt)$/.test(fields.kind) ? 'user' : 'claude';
    const text = shownText(('text' in event && event.text) || '');
    const output = 'output' in event && event.output ? shownOutput(event.output) : undefined;
    if (fields.kind === 'reply' && !text) continue;
    messages.push({
      position: record.offset,
      from,
      at: record.at || null,
      text,
      output,
      ...fields,
    });
  }
  return messages;
}

function fieldsOf(
  event: ConversationEvent,
): (Partial<Message> & Pick<Message, 'kind'>) | undefined {
  switch (event.kind) {
    case 'prompt':
      return event.text || event.images ? { kind: 'prompt', images: event.images } : undefined;
    case 'reply':
    case 'failure':
    case 'interrupt':
      return { kind: event.kind };
    case 'abandon':
      return { kind: 'reply' };
    case 'wake':
      return event.text ? { kind: 'notice' } : undefined;
    case 'compaction':
      return { kind: 'compaction' };
    case 'command':
      if (event.text) return { kind: 'command', callId: COMMAND };
      return event.output ? { kind: 'result', callId: COMMAND, outcome: 'done' } : undefined;
    case 'call':
      return {
        kind: 'call',
        callId: printable(event.callId),
        tool: event.tool || '?',
        asks: event.asks,
        subagent: event.subagent,
        input: event.details && shownOutput(event.details),
      };
    case 'result':
      return {
        kind: 'result',
        callId: printable(event.callId ?? ''),
        outcome: event.denied ? 'denied' : event.failed ? 'failed' : 'done',
        edits: shownEdits(event.replacements),
        subagentId: event.subagentId && printable(event.subagentId),
      };
    default:
      return undefined;
  }
}

export const shownText = (text: string) => abridged(text, LONGEST.text).trim();
export const shownOutput = (text: string) => abridged(text, LONGEST.output).trimEnd();

/** The middle goes, since a command says at its end how it went. */
function abridged(text: string, length: number): string {
  if (text.length <= length) return visible(text);
  const half = length / 2 - 2;
  return `${visible(text.slice(0, half))}\n⋯\n${visible(text.slice(-half))}`;
}

/** What would hide in an edit is spelled out, since it is now in the user's file. */
export function shownEdits(edits: Replacement[] | undefined): Replacement[] | undefined {
  const kept = edits?.slice(0, MOST_EDITS);
  const length = kept?.reduce((sum, { before, after }) => sum + before.length + after.length, 0);
  if (!kept || !length) return undefined;
  const share = length > LONGEST.edits ? LONGEST.edits / kept.length / 2 : length;
  const shown = (text: string) =>
    revealed(text.slice(0, share).replaceAll('\r\n', '\n')) + (text.length > share ? '\n⋯' : '');
  return kept.map((edit) => ({ ...edit, before: shown(edit.before), after: shown(edit.after) }));
}

/** A call, with its result if that has come, or any other message but a result. */
export interface Entry extends Message {
  /** Tells it from the other entries, as `position` doesn't where one record holds several. */
  key: string;
  /** Its result's position, or else its own. */
  until: number;
}

/** It is one line, which opens to more. */
export const isFolding = ({ kind }: Message) => /^(call|command|notice)$/.test(kind);
/** It stands between messages, with no speaker. */
export const isMark = ({ kind }: Message) => kind === 'compaction' || kind === 'interrupt';

/** Gives each call its result. One whose call is on a page not yet read is left out. */
export function entriesOf(messages: Message[]): Entry[] {
  const entries: Entry[] = [];
  const calls = new Map<string | undefined, Entry>();
  let place = 0;
  for (const [index, message] of messages.entries()) {
    const { kind, position, callId, outcome, output, edits, subagentId } = message;
    place = position === messages[index - 1]?.position ? place + 1 : 0;
    if (kind === 'result') {
      const call = calls.get(callId);
      const result = { outcome, output, subagentId, until: position };
      if (call) Object.assign(call, result, edits && { edits });
      // The patch that was asked for would repeat the diff, unless it has to name several files.
      if (call && edits && outcome === 'done' && !call.text.includes('\n')) call.input = undefined;
      continue;
    }
    const entry = { ...message, key: `${position}.${place}`, until: position };
    if (callId) calls.set(callId, entry);
    entries.splice(overtook(entries.at(-1), entry) ? -1 : entries.length, 0, entry);
  }
  return entries;
}

/** A fast reply can reach the file before its prompt. */
function overtook(reply: Message | undefined, prompt: Message): boolean {
  const lead = reply?.at && prompt.at ? reply.at - prompt.at : 0;
  return reply?.kind === 'reply' && prompt.kind === 'prompt' && lead > 0 && lead < SAME_MOMENT;
}
