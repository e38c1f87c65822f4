// Reads a transcript onward from where history left it, a piece at a time.
import { readSync } from 'node:fs';
import { basename } from 'node:path';
import type { Harvest } from '../../core/history/facts.ts';
import { withOpen } from '../files.ts';
import { abridge, LONGEST_LINE, SHORT_LINE } from '../transcript/abridge.ts';
import { ERRAND } from '../transcript/companions.ts';
import type { ReadBytes } from '../transcript/open-file.ts';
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
const room = Buffer.allocUnsafeSlow(PIECE);

/** It throws if the file can't be read. A rewritten one is read afresh, which counts nothing twice. */
export function readPiece(file: Shelved, last?: Bookmark): Piece {
  return withOpen(file.path, (fd) => {
    const read: ReadBytes = (from, to, into = room) =>
      into.subarray(0, readSync(fd, into, 0, to - from, from));
    const seamAt = (offset: number) =>
      keyOf(read(Math.max(0, offset - SEAM), offset).toString('latin1'));
    const continues = last && seamAt(last.offset) === last.seam;
    const { offset: start, memory } = continues ? last : { offset: 0, memory: {} as Memory };
    memory.sessionId = file.sessionId ?? memory.sessionId;
    const gleaner = new Gleaner(memory, file.isAgent);
    const { offset, isLast } = takeLines(read, start, gleaner);

    const { harvest } = gleaner;
    if (file.isAgent && ERRAND.test(basename(file.path))) harvest.stretches = [];
    const sessionId = memory.sessionId ?? basename(file.path, '.jsonl');
    const bookmark = { offset, seam: seamAt(offset), memory };
    return { harvest: { ...harvest, sessionId }, bookmark, isLast };
  });
}

/** Gives the offset that it is done with, and whether it met the end of the file. */
function takeLines(read: ReadBytes, from: number, gleaner: Gleaner) {
  const bytes = read(from, from + PIECE);
  const isLast = bytes.length < PIECE;
  if (!isLast && !bytes.includes(NEWLINE)) {
    // What doesn't start as a record is the rest of a line that was too long to go through.
    return bytes[0] === BRACE
      ? takeLongLine(read, from, gleaner)
      : { offset: from + PIECE, isLast };
  }
  const take = (start: number, end: number, isWhole: boolean) => {
    const isLong = end - start > SHORT_LINE;
    const text = isLong ? abridge(read, from + start, from + end) : bytes.subarray(start, end);
    return takeLine(text, isWhole, gleaner);
  };
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    take(start, end, true);
    start = end + 1;
  }
  // A last line that doesn't parse is still being written: it is read again with its rest.
  if (isLast && start < bytes.length && take(start, bytes.length, false)) start = bytes.length;
  return { offset: from + start, isLast };
}

/** The same, for a line that is longer than a piece. */
function takeLongLine(read: ReadBytes, from: number, gleaner: Gleaner) {
  for (let start = from + PIECE; start < from + LONGEST_LINE; start += PIECE) {
    const bytes = read(start, start + PIECE);
    const newline = bytes.indexOf(NEWLINE);
    const isWhole = newline >= 0;
    if (!isWhole && bytes.length === PIECE) continue;
    const end = start + (isWhole ? newline : bytes.length);
    const isTaken = takeLine(abridge(read, from, end), isWhole, gleaner);
    return isWhole
      ? { offset: end + 1, isLast: false }
      : { offset: isTaken ? end : from, isLast: true };
  }
  return { offset: from + LONGEST_LINE, isLast: false };
}

function takeLine(bytes: Buffer | undefined, isWhole: boolean, gleaner: Gleaner): boolean {
  const line = bytes && lineOf(bytes, isWhole);
  if (line) gleaner.add(line);
  return line !== undefined;
}
