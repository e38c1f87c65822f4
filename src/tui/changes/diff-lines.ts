// Brings in the diff library, so import it only from code that is loaded on demand.
import type { Hunk } from '../../core/changes/hunks.ts';
import { rowsOf } from '../../core/changes/rows.ts';
import { dim, inverse, plain } from '../style.ts';

const coloured = (code: number) => (text: string) =>
  process.env.NO_COLOR || !text ? text : `\x1b[${code}m${text}\x1b[39m`;
export const green = coloured(32);
export const red = coloured(31);
const INKS = { '+': green, '-': red, ' ': plain, '\\': dim, '⋯': dim };

/** One file's hunks as lines no wider than `width`. */
export const diffLines = (hunks: Hunk[], width: number) =>
  rowsOf(hunks, width).map(({ margin, sign, pieces }) => {
    const text = pieces.map((piece, index) => (index % 2 ? inverse(piece) : piece)).join('');
    return dim(margin) + INKS[sign](`${sign} ${text}`);
  });
