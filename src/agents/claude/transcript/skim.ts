// Finds the few records that still matter once their turn is over, without parsing the rest.

import type { EventRecord } from '../../../core/session/events.ts';
import type { ReadBytes } from '../../../system/json-lines/open-file.ts';
import { scratch } from '../../../system/json-lines/scratch.ts';
import { decode, parseLine } from './records.ts';

/** The most that one call reads. */
export const SLICE = 1024 * 1024;
/** Slices that overlap by this much lose no title, link or prompt of a usual length between them. */
export const OVERLAP = 16 * 1024;

// Starting with a rare byte makes a search several times faster.
const marks = (...texts: string[]) => texts.map((text) => Buffer.from(text));
export const TITLES_AND_LINKS = marks('-title"', '-link"');
export const ALL_THAT_LASTS = [
  ...TITLES_AND_LINKS,
  ...marks('queued_command"', '_spawned"', 'For":', 'FireAt"', '_fire"', 'Cancelled job'),
  ...marks('-state"', '/clear<', 'user","content":"', 'user","content":[{"type":"text"'),
];

const NEWLINE = 0x0a;
const slice = scratch(SLICE);

/** The records between two offsets that hold one of the marks, in the file's order. */
export function skim(read: ReadBytes, from: number, to: number, wanted: Buffer[]): EventRecord[] {
  const bytes = read(from, to, slice());
  const starts = new Set<number>();
  for (const mark of wanted) {
    for (let hit = bytes.indexOf(mark); hit >= 0; hit = bytes.indexOf(mark, hit + 1)) {
      starts.add(bytes.lastIndexOf(NEWLINE, hit) + 1);
    }
  }
  return [...starts]
    .sort((a, b) => a - b)
    .flatMap((start) => {
      // A line that either end of the slice has cut doesn't parse.
      const record = parseLine(bytes.subarray(start, bytes.indexOf(NEWLINE, start) + 1));
      return record ? decode(record) : [];
    });
}
