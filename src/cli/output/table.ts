import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../core/redact/clean.ts';
import type { Folder } from '../../core/session/session.ts';
import type { Words } from './words.ts';

const cellsOf = (character: string) =>
  /\p{M}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);

const widthOf = (text: string) => [...text].reduce((sum, character) => sum + cellsOf(character), 0);

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const fits = (character: string) => {
    room -= cellsOf(character);
    return room >= 0;
  };
  return `${[...text].filter(fits).join('')}…`;
}

/** Lines with their columns aligned. Every cell is made safe for a terminal here. */
export function table(rows: string[][], indent = ''): string[] {
  const safe = rows.map((row) => row.map((cell) => printable(cell, 1000)));
  const widths: number[] = [];
  for (const row of safe) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number) =>
    cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
  return safe.map((row) => (indent + row.map(pad).join('  ')).trimEnd());
}

export function folderLines(words: Words, folders: Folder[]): string[] {
  const rows = folders.map(({ kind, path, found }) => [
    words.folder[kind],
    found ? words.found : words.notFound,
    path,
  ]);
  return table(rows, '  ');
}

export function emptyBoardText(words: Words, folders: Folder[]): string {
  return [
    `${words.noSessions} ${words.lookedIn}`,
    ...folderLines(words, folders),
    words.noSessionsAdvice,
  ].join('\n');
}
