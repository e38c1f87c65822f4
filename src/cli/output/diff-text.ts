// A diff as `rookery diff` prints it: a unified diff, in colour on a terminal.
import { styleText } from 'node:util';
import type { Hunk } from '../../core/changes/hunks.ts';
import { linesOf } from '../../core/changes/lines.ts';
import { summaryOf } from '../../core/changes/summary.ts';
import type { ChangedFile, SessionDiff } from '../../core/session/session.ts';
import { changesInFull, countsText } from '../../text/change-phrases.ts';
import { absenceOf, sentencesOf, statusOf } from '../../text/diff-phrases.ts';
import type { BoardWords } from '../../text/en/board.ts';
import type { ChangeWords } from '../../text/en/changes.ts';
import { dotted } from '../../text/phrases.ts';
import { table } from './table.ts';

const INKS = { '+': 'green', '-': 'red', '\\': 'dim', ' ': undefined } as const;
const hasColours = process.stdout.isTTY && process.stdout.hasColors();

const ink = (style: Parameters<typeof styleText>[0] | undefined, text: string) =>
  style && hasColours ? styleText(style, text) : text;

export function diffText(
  board: BoardWords,
  words: ChangeWords,
  diff: SessionDiff,
  isStat: boolean,
) {
  const { files, more } = diff;
  const summary = summaryOf(diff);
  const rows = files.map((file) => [
    file.path,
    countsText(file),
    dotted(statusOf(words, file), absenceOf(words, file)),
  ]);
  const total = summary?.files ? changesInFull(board, summary) : words.none;
  const parts = [
    sentencesOf(words, diff),
    [...table(rows, '  '), ...(more > 0 ? [words.more(more)] : []), total],
    ...(isStat ? [] : files.filter(({ hunks }) => hunks.length > 0).map(patchOf)),
  ];
  return parts.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}

function patchOf({ path, from = path, status, hunks }: ChangedFile): string[] {
  const before = status === 'added' ? '/dev/null' : `a/${from}`;
  const after = status === 'deleted' ? '/dev/null' : `b/${path}`;
  return [ink('bold', `--- ${before}`), ink('bold', `+++ ${after}`), ...hunks.flatMap(hunkOf)];
}

function hunkOf(hunk: Hunk): string[] {
  const { oldStart = 1, newStart = 1, heading = '', lines } = hunk;
  const range = (start: number, signs: string) => {
    const count = lines.filter((line) => signs.includes(line.charAt(0))).length;
    return `${count > 0 ? start : start - 1},${count}`;
  };
  const header = ink('cyan', `@@ -${range(oldStart, ' -')} +${range(newStart, ' +')} @@`);
  const marked = (piece: string, index: number) => ink(index % 2 ? 'inverse' : undefined, piece);
  const body = hasColours
    ? linesOf(hunk).map(({ sign, pieces }) => ink(INKS[sign], sign + pieces.map(marked).join('')))
    : lines;
  return [`${header} ${heading}`.trimEnd(), ...body];
}
