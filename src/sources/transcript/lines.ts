import { readSync } from 'node:fs';

const NEWLINE = 0x0a;
const FIRST_CHUNK = 8 * 1024;
const LATER_CHUNK = 64 * 1024;
export const LONGEST_LINE = 16 * 1024 * 1024;

/** Most readings end within their first chunk, and fresh memory costs more than the read itself. */
const firstChunk = Buffer.allocUnsafeSlow(FIRST_CHUNK);

export interface Line {
  start: number;
  /** Absent for a line that is too long to hold. */
  bytes?: Buffer;
}

/**
 * The lines between two offsets, last first, in bounded memory. The first one given is whatever
 * follows the last newline, often nothing. The last one may be the end of a longer line.
 * A line's bytes are good until the next reading starts.
 */
export function* linesBackward(fd: number, from: number, to: number): Generator<Line> {
  let pieces: Buffer[] = [];
  let length = 0;
  const hold = (piece: Buffer) => {
    length += piece.length;
    if (length > LONGEST_LINE) pieces = [];
    else pieces.unshift(piece);
  };
  const release = (start: number): Line => {
    const bytes = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    const line = { start, bytes: length > LONGEST_LINE ? undefined : bytes };
    pieces = [];
    length = 0;
    return line;
  };

  let chunk = Buffer.alloc(0);
  for (let end = to; end > from; ) {
    const start = Math.max(from, end - (end === to ? FIRST_CHUNK : LATER_CHUNK));
    if (end === to) chunk = firstChunk.subarray(0, end - start);
    // Nothing points into the last chunk while an overlong line goes by, so it is used again.
    else if (length <= LONGEST_LINE || chunk.length !== end - start)
      chunk = Buffer.allocUnsafe(end - start);
    if (readSync(fd, chunk, 0, chunk.length, start) < chunk.length) {
      throw new RangeError('The file shrank while it was read');
    }
    let stop = chunk.length;
    for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; ) {
      hold(chunk.subarray(at + 1, stop));
      yield release(start + at + 1);
      stop = at;
      at = at === 0 ? -1 : chunk.lastIndexOf(NEWLINE, at - 1);
    }
    hold(chunk.subarray(0, stop));
    end = start;
  }
  yield release(from);
}
