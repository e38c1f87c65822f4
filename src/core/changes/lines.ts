// A hunk as every surface draws it: numbered lines, with the words that changed marked.
import { diffArrays } from 'diff';
import type { Hunk } from './hunks.ts';

export interface DiffLine {
  sign: '+' | '-' | ' ' | '\\';
  oldNumber?: number;
  newNumber?: number;
  /** Its text in pieces, of which the second, fourth and so on are changed words. */
  pieces: string[];
}

/** Japanese has no spaces, so there a word ends where the script changes. */
const WORD =
  /\w+|\s+|\p{sc=Han}+|[\p{sc=Kana}ー]+|\p{sc=Hira}+|[\p{L}\p{M}]+|.(?:\p{EMod}|\ufe0f|\u200d.)*/gsu;
/** How many added lines are tried as the new form of a removed one. */
const LOOK_AHEAD = 4;
/** Lines that share less than this are two lines, and marks would only speckle them. */
const LEAST_SHARED = 0.4;
const LONGEST_MARKED = 2000;
const MOST_WORD_EDITS = 60;

export function linesOf({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [oldNumber, newNumber] = [oldStart, newStart];
  const drawn = lines.map((text): DiffLine => {
    const sign = (['+', '-', '\\'] as const).find((one) => one === text[0]) ?? ' ';
    const line: DiffLine = { sign, pieces: [text.slice(1)] };
    if (oldNumber !== undefined && ' -'.includes(sign)) line.oldNumber = oldNumber++;
    if (newNumber !== undefined && ' +'.includes(sign)) line.newNumber = newNumber++;
    return line;
  });
  const signs = drawn.map(({ sign }) => sign).join('');
  for (const { index, 0: run } of signs.matchAll(/-[-+\\]*/g)) {
    const block = drawn.slice(index, index + run.length);
    const signed = (sign: string) => block.filter((line) => line.sign === sign);
    markPairs(signed('-'), signed('+'));
  }
  return drawn;
}

/** Pairs each removed line with the next added one that is like it. */
function markPairs(removed: DiffLine[], added: DiffLine[]): void {
  let next = 0;
  for (const [index, line] of removed.entries()) {
    // After a stretch with no pair, the line at the same height is the likeliest.
    const from = Math.max(next, Math.min(index, added.length) - LOOK_AHEAD / 2);
    const found = added.slice(from, from + LOOK_AHEAD).findIndex((other) => mark(line, other));
    if (found >= 0) next = from + found + 1;
  }
}

/** Marks the words in which two lines differ, and returns true, if they are alike. */
function mark(removed: DiffLine, added: DiffLine): boolean {
  const [before, after] = [removed.pieces.join(''), added.pieces.join('')];
  if (before.length + after.length > LONGEST_MARKED) return false;
  const [from, to] = [before.match(WORD) ?? [], after.match(WORD) ?? []];
  const parts = partsOf(from, to);
  if (!parts) return false;
  const shared = parts.flatMap((part) => (part.added || part.removed ? [] : part.text)).join('');
  if (2 * inkIn(shared) < LEAST_SHARED * inkIn(before + after)) return false;

  const piecesOf = (side: 'added' | 'removed', other: 'added' | 'removed') => {
    const own = parts.filter((part) => !part[other]);
    const pieces = [''];
    for (const [index, part] of own.entries()) {
      // A space between two changed words joins them into one mark.
      const joins = !part.text.trim() && own[index - 1]?.[side] && own[index + 1]?.[side];
      const isMarking = pieces.length % 2 === 0;
      if (isMarking === Boolean(part[side] || joins)) pieces.push(pieces.pop() + part.text);
      else pieces.push(part.text);
    }
    return pieces;
  };
  removed.pieces = piecesOf('removed', 'added');
  added.pieces = piecesOf('added', 'removed');
  return true;
}

/** What both lines end with is set aside, or the search would pair its brackets with earlier ones. */
function partsOf(from: string[], to: string[]) {
  const end: string[] = [];
  while (from.length > 0 && from.at(-1) === to.at(-1)) {
    end.unshift(`${from.pop()}`);
    to.pop();
  }
  return diffArrays(from, to, { maxEditLength: MOST_WORD_EDITS })
    ?.concat(end.length > 0 ? { value: end, added: false, removed: false, count: end.length } : [])
    .map(({ value, added, removed }) => ({ added, removed, text: value.join('') }));
}

const inkIn = (text: string) => text.replace(/\s+/g, '').length;

/** How many digits the line numbers of these hunks need: none if they have no numbers. */
export function digitsFor(hunks: Hunk[]): number {
  const last = hunks.at(-1);
  if (last?.newStart === undefined) return 0;
  return `${Math.max(last.oldStart ?? 0, last.newStart) + last.lines.length}`.length;
}
