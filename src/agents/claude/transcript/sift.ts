// Finds the records that a search needs. Few of a transcript's bytes are said by anyone, so it tests
// the bytes first, and decodes only a line that has the text in a field that is searched.
import { closeSync, constants, openSync } from 'node:fs';
import type { Conversation, Sought } from '../../../core/session/conversation.ts';
import type { PlacedRecord } from '../../../core/session/events.ts';
import { Needle } from '../../../system/json-lines/needle.ts';
import {
  type Finder,
  firstLineWith,
  lineAround,
  siftBackward,
} from '../../../system/json-lines/sift.ts';
import { decode, parseLine } from './records.ts';

const TITLE = Buffer.from('-title"');
const SAID = new Set(
  'text content prompt command file_path notebook_path plan question label'.split(' '),
);
/** Most of these are repeated in every record. */
const LABELS = new Set(['customTitle', 'aiTitle', 'gitBranch', 'cwd']);
const [QUOTE, BACKSLASH, COLON, SPACE, NEWLINE] = Buffer.from('"\\: \n');
const RESULT = /"type": ?"tool_result"/;
const HEAD = 640;

/** A search asks every transcript for the same few. */
const needles = new Map<string, Needle>();

export function* sift({ path, size }: Conversation, sought: Sought): Generator<PlacedRecord> {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const lines =
      sought === 'opening'
        ? [firstLineWith(fd, '"cwd"') ?? { start: 0 }]
        : siftBackward(fd, size, sought === 'titles' ? findTitles : finderOf(sought.texts));
    for (const { start, bytes } of lines) {
      const json = parseLine(bytes);
      if (json) yield Object.assign(decode(json, true), { offset: start });
    }
  } finally {
    closeSync(fd);
  }
}

function findTitles(lines: Buffer): number[] {
  const hits: number[] = [];
  for (
    let hit = lines.indexOf(TITLE);
    hit >= 0;
    hit = lines.indexOf(TITLE, lineAround(lines, hit)[1])
  ) {
    hits.push(hit);
  }
  return hits;
}

function finderOf(texts: string[]): Finder {
  const name = texts.join('\n');
  const needle = needles.get(name) ?? new Needle(texts);
  needles.set(name, needle);
  const seenLabels = new Set<string>();
  return (lines) => {
    const hits: number[] = [];
    for (let from = 0; from < lines.length; ) {
      const hit = needle.indexIn(lines, from);
      if (hit < 0) break;
      const [open, close] = [quoteFrom(lines, hit - 1, -1), quoteFrom(lines, hit, 1)];
      from = close + 1;
      const key = keyBefore(lines, open);
      const label = LABELS.has(key) && key + lines.toString('latin1', open, close);
      if (label ? seenLabels.has(label) : !SAID.has(key)) continue;
      const [start, end] = lineAround(lines, hit);
      from = end + 1;
      if (label) seenLabels.add(label);
      else if (RESULT.test(lines.toString('latin1', start, Math.min(end, start + HEAD)))) continue;
      hits.push(hit);
    }
    return hits;
  };
}

/** The key of the value that opens at this quote, if one does. */
function keyBefore(bytes: Buffer, quote: number): string {
  const colon = quote - (bytes[quote - 1] === SPACE ? 2 : 1);
  if (bytes[colon] !== COLON || bytes[colon - 1] !== QUOTE) return '';
  return bytes.toString('latin1', quoteFrom(bytes, colon - 2, -1) + 1, colon - 1);
}

/** The nearest quote that is not escaped. A line's edge stands in, for a line that was cut short. */
function quoteFrom(bytes: Buffer, from: number, step: 1 | -1): number {
  let at = from;
  for (; at >= 0 && at < bytes.length && bytes[at] !== NEWLINE; at += step) {
    if (bytes[at] !== QUOTE) continue;
    let slashes = 0;
    while (at > slashes && bytes[at - 1 - slashes] === BACKSLASH) slashes += 1;
    if (slashes % 2 === 0) break;
  }
  return at;
}
