// Hunks laid out in columns, for the inbox and the pane to colour.
import { eastAsianWidth } from 'get-east-asian-width';
import { revealed } from '../redact/clean.ts';
import type { Hunk } from './hunks.ts';
import { type DiffLine, digitsFor, linesOf } from './lines.ts';

export interface DiffRow {
  /** The line's number, padded. */
  margin: string;
  /** `⋯` stands for the lines between two hunks. */
  sign: DiffLine['sign'] | '⋯';
  pieces: DiffLine['pieces'];
}

/** Rows no wider than `width`, with a space after the sign. A long line is folded, and never cut. */
export function rowsOf(hunks: Hunk[], width: number): DiffRow[] {
  const digits = digitsFor(hunks);
  const marginOf = (number?: number) => (digits ? `${number ?? ''} `.padStart(digits + 1) : '');
  const room = Math.max(2, width - marginOf().length - 2);
  return hunks.flatMap((hunk, index): DiffRow[] => {
    const rows = linesOf(hunk).flatMap(({ sign, oldNumber, newNumber, pieces: whole }) =>
      folded(whole, room).map((pieces, row) => {
        return { margin: marginOf(row > 0 ? undefined : (newNumber ?? oldNumber)), sign, pieces };
      }),
    );
    if (index === 0 && (hunk.newStart ?? 0) <= 1) return rows;
    const [pieces = []] = folded([hunk.heading ?? ''], room);
    return [{ margin: marginOf(), sign: '⋯', pieces }, ...rows];
  });
}

/** Breaks at the edge, since breaking between words would drop the spaces that a diff may be about. */
function folded(pieces: string[], room: number): string[][] {
  const rows: string[][] = [];
  let row: string[] = [];
  let used = 0;
  for (const [index, piece] of pieces.entries()) {
    let run = '';
    for (const character of revealed(piece).replace(/[\t\n]/g, '    ')) {
      const cells = cellsOf(character);
      if (used + cells > room) {
        rows.push([...row, run]);
        // Marked words keep their odd places.
        [row, run, used] = [index % 2 ? [''] : [], '', 0];
      }
      run += character;
      used += cells;
    }
    row.push(run);
  }
  return [...rows, row];
}

/** Never too few: a flag's halves and the selector that widens an emoji each count in full. */
function cellsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x80) return 1;
  return /\p{RI}/u.test(character) ? 2 : eastAsianWidth(code);
}
