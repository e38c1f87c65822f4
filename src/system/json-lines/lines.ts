import { abridge, SHORT_LINE } from './abridge.ts';
import { ENDING, type ReadBytes } from './open-file.ts';

const NEWLINE = 0x0a;
const LATER_CHUNK = 64 * 1024;

export interface Line {
  start: number;
  /** Abridged for a long line, and absent for one that is too long. Good until the next line. */
  bytes?: Buffer;
}

/**
 * The lines between two offsets, last first, in bounded memory. The first one given is whatever
 * follows the last newline, often nothing. The last one may be the end of a longer line.
 */
export function* linesBackward(read: ReadBytes, from: number, to: number): Generator<Line> {
  let pieces: Buffer[] = [];
  let length = 0;
  const hold = (piece: Buffer) => {
    length += piece.length;
    if (length > SHORT_LINE) pieces = [];
    else pieces.unshift(piece);
  };
  const release = (start: number): Line => {
    const held = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    const line = {
      start,
      bytes: length > SHORT_LINE ? abridge(read, start, start + length) : held,
    };
    pieces = [];
    length = 0;
    return line;
  };

  let chunk: Buffer | undefined;
  for (let end = to; end > from; ) {
    const start = Math.max(from, end - (end === to ? ENDING : LATER_CHUNK));
    // Nothing points into the last chunk while a long line goes by, so it is used again.
    chunk = read(start, end, length > SHORT_LINE ? chunk : undefined);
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
