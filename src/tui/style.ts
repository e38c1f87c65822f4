// The terminal's own palette, so that it suits any theme. Only what needs the user has a colour.
import { truncateToWidth, visibleWidth, wrapTextWithAnsi } from '@earendil-works/pi-tui';
import { printable, readable } from '../core/redact/clean.ts';

const between = (on: number, off: number) => (text: string) =>
  text && `\x1b[${on}m${text}\x1b[${off}m`;

export const plain = (text: string) => text;
export const bold = between(1, 22);
export const dim = between(2, 22);
export const italic = between(3, 23);
export const underlined = between(4, 24);
export const struck = between(9, 29);
export const inverse = between(7, 27);
export const accent = process.env.NO_COLOR ? plain : between(31, 39);
/** For code. */
export const tinted = process.env.NO_COLOR ? plain : between(36, 39);

/** Strips escape codes. The hub has cleaned its text already, but a terminal obeys whatever it gets. */
export const safe = (text: string) => printable(text, 1000);

export const clip = (line: string, width: number) => truncateToWidth(line, Math.max(0, width), '…');

export function fill(line: string, width: number): string {
  const clipped = clip(line, width);
  return clipped + ' '.repeat(Math.max(0, width - visibleWidth(clipped)));
}

/** A line with text at both ends. The left one is shortened first. */
export function ends(left: string, right: string, width: number): string {
  if (!right) return clip(left, width);
  return clip(`${fill(left, width - visibleWidth(right) - 2)}  ${right}`, width);
}

export const wrap = (text: string, width: number) =>
  wrapTextWithAnsi(readable(text), Math.max(1, width));

/** Wraps without the length limit of `wrap`, for text whose control codes the hub has spelled out. */
export const wrapWhole = (text: string, width: number) =>
  wrapTextWithAnsi(text.replaceAll('\t', '    '), Math.max(1, width));

export const rule = (width: number) => dim('─'.repeat(Math.max(0, width)));

export const indented = (lines: readonly string[], by = 1) =>
  lines.map((line) => ' '.repeat(by) + line);

export const toHeight = (lines: string[], height: number) =>
  Array.from({ length: Math.max(0, height) }, (_, index) => lines[index] ?? '');

/** Lays items out in lines, as many to a line as fit. */
export function flowed(parts: string[], width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}   ${part}`;
    if (lines.length > 0 && visibleWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

export type Hint = [key: string, does: string];

export const hintLines = (hints: Hint[], width: number) =>
  flowed(
    hints.map(([key, does]) => `${bold(key)} ${dim(does)}`),
    width,
  );

export const EDITOR_THEME = {
  borderColor: dim,
  selectList: {
    selectedPrefix: bold,
    selectedText: bold,
    description: dim,
    scrollInfo: dim,
    noMatch: plain,
  },
};
