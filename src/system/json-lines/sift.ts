// Picks lines out of a file by their raw bytes, so that only those need parsing.
import { readSync } from 'node:fs';
import { LONGEST_LINE } from './abridge.ts';
import type { Line } from './lines.ts';
import { scratch } from './scratch.ts';

const NEWLINE = 0x0a;
/** Few enough bytes to stay in the processor's cache between being read and searched. */
const WINDOW = 128 * 1024;
const room = scratch(LONGEST_LINE);

/** Given whole lines, it returns an offset in each that is wanted, in order. */
export type Finder = (lines: Buffer) => number[];

/** The wanted lines, last first. One that is longer than `LONGEST_LINE` is passed over. */
export function* siftBackward(fd: number, size: number, find: Finder): Generator<Line> {
  for (let [end, length] = [size, WINDOW]; end > 0; ) {
    const top = Math.max(0, end - length);
    const bytes = room().subarray(0, readSync(fd, room(), 0, end - top, top));
    const first = top > 0 ? bytes.subarray(0, -1).indexOf(NEWLINE) + 1 : 0;
    if (top > 0 && first === 0) {
      // What is then left of an endless line doesn't parse.
      if (length === LONGEST_LINE) end = top;
      length = Math.min(LONGEST_LINE, 4 * length);
      continue;
    }
    const lines = bytes.subarray(first);
    // Copied, since the caller may sift another file between two of them.
    const found = find(lines).map((hit) => {
      const [start, stop] = lineAround(lines, hit);
      return { start: top + first + start, bytes: Buffer.from(lines.subarray(start, stop)) };
    });
    yield* found.reverse();
    [end, length] = [top + first, WINDOW];
  }
}

/** The first line that has these bytes, unless it lies too far in. */
export function firstLineWith(fd: number, mark: string): Line | undefined {
  for (let length = 4096; length <= LONGEST_LINE; length *= 4) {
    const bytes = room().subarray(0, readSync(fd, room(), 0, length, 0));
    const hit = bytes.indexOf(mark);
    const [start, stop] = lineAround(bytes, hit);
    if (hit >= 0 && stop < length) return { start, bytes: bytes.subarray(start, stop) };
    if (bytes.length < length) break;
  }
  return undefined;
}

export function lineAround(lines: Buffer, offset: number): [start: number, end: number] {
  const end = lines.indexOf(NEWLINE, offset);
  return [lines.lastIndexOf(NEWLINE, offset) + 1, end < 0 ? lines.length : end];
}
