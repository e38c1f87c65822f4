// Parsing a line takes several times its size in memory, and a long one is mostly a file or an image.
import type { ReadBytes } from './open-file.ts';
import { scratch } from './scratch.ts';

const MB = 1024 * 1024;
/** Up to this length a line is parsed as it is. */
export const SHORT_LINE = MB;
export const LONGEST_LINE = 16 * MB;
/** More of a text than any reader looks at. */
const KEPT_OF_A_STRING = 64 * 1024;
const [QUOTE, BACKSLASH, U] = Buffer.from('"\\u');

const [keptBytes, readBytes] = [scratch(4 * MB), scratch(64 * 1024)];

/**
 * The JSON between two offsets with its long strings cut short, good until the next call. Nothing
 * if it is too long to go through, or too long even then.
 */
export function abridge(read: ReadBytes, from: number, to: number): Buffer | undefined {
  if (to - from > LONGEST_LINE) return undefined;
  const [kept, room] = [keptBytes(), readBytes()];
  let length = 0;
  /** Where the present string has had its share. */
  let cutAt = Number.POSITIVE_INFINITY;
  /** An escape is kept or dropped whole. */
  let leftOfEscape = 0;
  let isCut = false;
  for (let start = from; start < to; start += room.length) {
    const chunk = read(start, Math.min(to, start + room.length), room);
    if (isCut && leftOfEscape === 0 && !chunk.includes('"') && !chunk.includes('\\')) continue;
    for (let at = 0; at < chunk.length; at += 1) {
      const byte = chunk[at] as number;
      if (leftOfEscape > 0) {
        leftOfEscape = byte === U ? 4 : leftOfEscape - 1;
      } else {
        if (byte === BACKSLASH) leftOfEscape = 1;
        if (byte === QUOTE) {
          cutAt = Number.isFinite(cutAt) ? Number.POSITIVE_INFINITY : length + KEPT_OF_A_STRING;
        }
        isCut = length >= cutAt;
      }
      if (isCut) continue;
      if (length === kept.length) return undefined;
      kept[length++] = byte;
    }
  }
  return kept.subarray(0, length);
}
