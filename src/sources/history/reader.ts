// Reads a transcript onward from where history left it, a piece at a time.
import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import type { Harvest } from '../../core/history/facts.ts';
import { ERRAND } from '../transcript/companions.ts';
import { LONGEST_LINE } from '../transcript/lines.ts';
import { Gleaner, type Memory } from './gleaner.ts';
import { keyOf } from './key.ts';
import { lineOf } from './line.ts';
import type { Shelved } from './shelf.ts';

const [NEWLINE, BRACE] = [0x0a, 0x7b];
const PIECE = 4 * 1024 * 1024;
const SEAM = 256;

export interface Bookmark {
  offset: number;
  /** A key of the bytes just before `offset`, to tell an append from a rewrite. */
  seam: number;
  memory: Memory;
}

export interface Piece {
  harvest: Harvest;
  bookmark: Bookmark;
  isLast: boolean;
}

/** The system gives it memory only as far as it is ever filled. */
let room: Buffer | undefined;

/** It throws if the file can't be read. A rewritten one is read afresh, which counts nothing twice. */
export function readPiece(file: Shelved, last?: Bookmark): Piece {
  room ??= Buffer.allocUnsafeSlow(LONGEST_LINE);
  const buffer = room;
  const fd = openSync(file.path, 'r');
  const read = (from: number, length: number) =>
    buffer.subarray(0, readSync(fd, buffer, 0, length, from));
  const seamAt = (offset: number) =>
    keyOf(read(Math.max(0, offset - SEAM), Math.min(offset, SEAM)).toString('latin1'));
  try {
    const continues = last && seamAt(last.offset) === last.seam;
    const { offset: start, memory } = continues ? last : { offset: 0, memory: {} as Memory };
    memory.sessionId = file.sessionId ?? memory.sessionId;
    const gleaner = new Gleaner(memory, file.isAgent);

    let bytes = read(start, PIECE);
    let isLast = bytes.length < PIECE;
    // What doesn't start as a record is the rest of a line that was too long to hold.
    if (!isLast && bytes[0] === BRACE && !bytes.includes(NEWLINE)) {
      bytes = read(start, LONGEST_LINE);
      isLast = bytes.length < LONGEST_LINE;
    }
    const taken = takeLines(bytes, isLast, gleaner);
    const offset = start + (taken === 0 && !isLast ? bytes.length : taken);

    const { harvest } = gleaner;
    if (file.isAgent && ERRAND.test(basename(file.path))) harvest.stretches = [];
    const sessionId = memory.sessionId ?? basename(file.path, '.jsonl');
    const bookmark = { offset, seam: seamAt(offset), memory };
    return { harvest: { ...harvest, sessionId }, bookmark, isLast };
  } finally {
    closeSync(fd);
  }
}

/** Gives the number of bytes that it is done with. */
function takeLines(bytes: Buffer, isLast: boolean, gleaner: Gleaner): number {
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    const line = lineOf(bytes.subarray(start, end), true);
    if (line) gleaner.add(line);
    start = end + 1;
  }
  // A last line that doesn't parse is still being written: it is read again with its rest.
  const unended = isLast && start < bytes.length && lineOf(bytes.subarray(start), false);
  if (unended) gleaner.add(unended);
  return unended ? bytes.length : start;
}
