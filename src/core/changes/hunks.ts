import { structuredPatch } from 'diff';
import { revealed } from '../redact/clean.ts';

/** A run of changed lines, with some of the unchanged ones around it. */
export interface Hunk {
  /** The number of its first line, before and after. Absent if its place in the file is unknown. */
  oldStart?: number;
  newStart?: number;
  /** The function or section that it is in. */
  heading?: string;
  /** As in a patch, each starts with `+`, `-`, a space, or `\` for a missing final newline. */
  lines: string[];
}

export interface Counts {
  added: number;
  removed: number;
}

/** Texts that differ in more lines are shown as one replacing the other, which takes no search. */
const MOST_EDITS = 2000;

interface Options {
  /** Unchanged lines to keep around a change. `Infinity` leaves nothing out. */
  context?: number;
  /** Both texts are a whole file, so that their lines can be numbered. */
  isWholeFile?: boolean;
}

export function hunksBetween(before: string, after: string, options: Options = {}): Hunk[] {
  const { context = 3, isWholeFile = false } = options;
  // A piece of a file seldom ends in a newline. If only one does, that shows as an empty line.
  const areEnded = [before, after].every((text) => !text || text.endsWith('\n'));
  const [from = '', to = ''] = [before, after].map((text) =>
    areEnded || !text ? text : `${text}\n`,
  );
  const whole = (lines: string[]) => [{ oldStart: 1, newStart: 1, lines }];
  const hunks =
    from && from === to && context === Infinity
      ? whole(signed(' ', from))
      : (structuredPatch('', '', from, to, '', '', { context, maxEditLength: MOST_EDITS })?.hunks ??
        whole([...signed('-', from), ...signed('+', to)]));
  return hunks.map(({ oldStart, newStart, lines }) => ({
    ...(isWholeFile && { oldStart, newStart }),
    lines: spelledOut(lines),
  }));
}

const signed = (sign: string, text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => sign + line);

/** Spells out what would hide. Windows line endings show only beside lines that lack them. */
export function spelledOut(lines: string[]): string[] {
  const endsAlike = (line: string, index: number) =>
    line.endsWith('\r') || line.startsWith('\\') || lines[index + 1]?.startsWith('\\');
  const areAlike = lines.every(endsAlike);
  return lines.map((line) => revealed(areAlike ? line.replace(/\r$/, '') : line));
}

export function countsOf(hunks: Hunk[]): Counts {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const count = (sign: string) => lines.filter((line) => line.startsWith(sign)).length;
  return { added: count('+'), removed: count('-') };
}
