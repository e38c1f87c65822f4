import { statSync } from 'node:fs';
import { printable, readable } from '../../core/clean.ts';
import type { Message } from '../../core/message.ts';
import { blocks, type Json, object, objects, text } from './json.ts';
import { linesBackward } from './lines.ts';
import { isPromptText, meaningOfUser } from './messages.ts';
import { type ReadBytes, withFile } from './open-file.ts';
import { parseLine } from './records.ts';

/** Tool calls don't count toward `spoken`, or a long run of them would hide what was last said. */
const MOST = { spoken: 8, callsInARow: 5, bytes: 32 * 1024 * 1024 };

export function lastMessagesIn(path: string): Message[] {
  const { size } = statSync(path);
  const from = Math.max(0, size - MOST.bytes);
  return withFile(path, size, (read) => lastMessagesOf(recordsBackward(read, from, size)));
}

function* recordsBackward(read: ReadBytes, from: number, to: number): Generator<Json> {
  for (const { bytes } of linesBackward(read, from, to)) yield parseLine(bytes) ?? {};
}

/** Takes records newest first, and gives messages oldest first. Tool results are left out. */
export function lastMessagesOf(records: Iterable<Json>): Message[] {
  const messages: Message[] = [];
  let [spoken, calls] = [0, 0];
  for (const record of records) {
    for (const message of messagesOf(record).reverse()) {
      calls = message.tool ? calls + 1 : 0;
      if (!message.tool) spoken += 1;
      if (calls <= MOST.callsInARow) messages.push(message);
    }
    if (spoken >= MOST.spoken) break;
  }
  return messages.reverse().sort((a, b) => (a.at && b.at ? a.at - b.at : 0));
}

function messagesOf(record: Json): Message[] {
  if (record.isSidechain === true) return [];
  const at = Date.parse(text(record.timestamp) ?? '') || null;
  const content = blocks(object(record.message).content);
  if (record.type === 'user' && meaningOfUser(record).kind === 'prompt') {
    const own = content.flatMap((block) => text(block.text) ?? []).filter(isPromptText);
    return own.length > 0 ? [{ from: 'user', at, text: readable(own.join('\n\n')) }] : [];
  }
  if (record.type !== 'assistant') return [];
  return content.flatMap((block): Message[] => {
    if (block.type === 'tool_use') {
      const tool = printable(text(block.name) ?? '?', 100);
      return [{ from: 'claude', at, tool, text: readable(gistOf(object(block.input))) }];
    }
    const words = readable(text(block.text) ?? '');
    return words ? [{ from: 'claude', at, text: words }] : [];
  });
}

function gistOf(input: Json): string {
  const questions = objects(input.questions).flatMap(({ question, options }) => [
    text(question) ?? '',
    ...objects(options).map(({ label }) => `• ${text(label) ?? ''}`),
  ]);
  const { command, plan, file_path, url, pattern, query, description } = input;
  const gist = [command, plan, file_path, url, pattern, query, description].find(text);
  return questions.join('\n') || (text(gist) ?? '');
}
