// Reads lines onward from a cursor, a chunk at a time.
import { fstatSync, readSync } from 'node:fs';
import { withOpen } from '../files.ts';
import { abridge, LONGEST_LINE, SHORT_LINE } from './abridge.ts';
import { cursorAt, type FileCursor, isRewritten } from './cursor.ts';
import type { ReadBytes } from './open-file.ts';
import { scratch } from './scratch.ts';

const [NEWLINE, BRACE] = [0x0a, 0x7b];
const CHUNK = 4 * 1024 * 1024;

/**
 * Gets a line's bytes, which are good until it returns, and returns whether they were a record.
 * A line that is not `isEnded` by a newline may still be being written.
 */
type Take = (bytes: Buffer | undefined, isEnded: boolean, offset: number) => boolean;

const room = scratch(CHUNK);

/** Throws if the file can't be read. A rewritten one is read from its start. */
export function readForward(path: string, last: FileCursor | undefined, take: Take) {
  return withOpen(path, (fd) => {
    const read: ReadBytes = (from, to, into = room()) =>
      into.subarray(0, readSync(fd, into, 0, to - from, from));
    return readOnward(read, fstatSync(fd).size, last, take);
  });
}

/** As `readForward`, from any source of bytes. `read` gives fewer than were asked for at the end. */
export function readOnward(
  read: ReadBytes,
  size: number,
  last: FileCursor | undefined,
  take: Take,
) {
  const restarted = last !== undefined && isRewritten(read, size, last);
  const { offset, isLast } = takeLines(read, last && !restarted ? last.offset : 0, take);
  return { cursor: cursorAt(read, offset), isLast, restarted };
}

/** Returns the offset that it is done with, and whether it met the end of the file. */
function takeLines(read: ReadBytes, from: number, take: Take) {
  const bytes = readChunk(read, from);
  const isLast = bytes.length < CHUNK;
  if (!isLast && !bytes.includes(NEWLINE)) {
    // What doesn't start as a record is the rest of a line that was too long to go through.
    return bytes[0] === BRACE ? takeLongLine(read, from, take) : { offset: from + CHUNK, isLast };
  }
  const line = (start: number, end: number) =>
    end - start > SHORT_LINE ? abridge(read, from + start, from + end) : bytes.subarray(start, end);
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    take(line(start, end), true, from + start);
    start = end + 1;
  }
  // A last line that doesn't parse is still being written: it is read again with its rest.
  if (isLast && start < bytes.length && take(line(start, bytes.length), false, from + start))
    start = bytes.length;
  return { offset: from + start, isLast };
}

/** A read during a cut of the file can get zeros in place of lines. Those that a crash left stay put. */
function readChunk(read: ReadBytes, from: number): Buffer {
  for (let before = -1; ; ) {
    const bytes = read(from, from + CHUNK);
    const zero = bytes.indexOf(0);
    if (zero < 0 || zero === before || !bytes.includes(NEWLINE)) return bytes;
    before = zero;
  }
}

/** As `takeLines`, for a line that is longer than a chunk. */
function takeLongLine(read: ReadBytes, from: number, take: Take) {
  for (let start = from + CHUNK; start < from + LONGEST_LINE; start += CHUNK) {
    const bytes = read(start, start + CHUNK);
    const newline = bytes.indexOf(NEWLINE);
    const isEnded = newline >= 0;
    if (!isEnded && bytes.length === CHUNK) continue;
    const end = start + (isEnded ? newline : bytes.length);
    const isTaken = take(abridge(read, from, end), isEnded, from);
    return isEnded
      ? { offset: end + 1, isLast: false }
      : { offset: isTaken ? end : from, isLast: true };
  }
  return { offset: from + LONGEST_LINE, isLast: false };
}
