// Brings in the diff library, so import it only from code that is loaded on demand.
import { useMemo } from 'preact/hooks';
import type { Hunk } from '../../core/changes/hunks.ts';
import { type DiffLine, digitsFor, linesOf } from '../../core/changes/lines.ts';
import './diff.css';

/** The browser lays out only the blocks that are in view. */
const LINES_A_BLOCK = 50;
const TAGS = { '+': 'ins', '-': 'del', ' ': 'div', '\\': 'small' } as const;
const SIGNS = { '+': '+', '-': '−', ' ': ' ', '\\': ' ' };

interface Props {
  hunks: Hunk[];
  /** The width of the line numbers, for lining up with other files. */
  digits?: number;
}

/** One file's hunks. Give it the same array each time, and it draws them once. */
export function Diff({ hunks, digits = digitsFor(hunks) }: Props) {
  return useMemo(() => {
    return (
      <div class="diff" style={{ '--gutter-length': digits ? 2 * digits + 3 : 1 }}>
        {hunks.map((hunk, index) => [
          (index > 0 || (hunk.newStart ?? 0) > 1) && (
            <div class="gap clip" data-gutter="⋯">
              {hunk.heading}
            </div>
          ),
          blocksOf(linesOf(hunk)).map((block) => (
            <div class="block" style={{ '--lines': block.length }}>
              {block.map((line) => lineOf(line, digits))}
            </div>
          )),
        ])}
      </div>
    );
  }, [hunks, digits]);
}

const blocksOf = (lines: DiffLine[]) =>
  Array.from({ length: Math.ceil(lines.length / LINES_A_BLOCK) }, (_, index) =>
    lines.slice(index * LINES_A_BLOCK, (index + 1) * LINES_A_BLOCK),
  );

/** The numbers and the sign are drawn by the style sheet, so that copying takes the code alone. */
function lineOf({ sign, oldNumber, newNumber, pieces }: DiffLine, digits: number) {
  const Tag = TAGS[sign];
  const numbers = digits ? [oldNumber, newNumber].map((n) => `${n ?? ''}`.padStart(digits)) : [];
  return (
    <Tag data-gutter={[...numbers, SIGNS[sign]].join(' ')}>
      {pieces.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}
    </Tag>
  );
}
