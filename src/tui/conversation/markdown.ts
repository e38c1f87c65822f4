// Markdown as terminal lines. An address is printed beside its link, so it can't pass for another.
import { visibleWidth, wrapTextWithAnsi } from '@earendil-works/pi-tui';
import {
  childrenOf,
  decoded,
  type MarkedToken,
  type Tokens,
  tokensOf,
  webAddress,
} from '../../core/conversation/markdown.ts';
import { bold, dim, fill, italic, rule, struck, tinted, underlined } from '../style.ts';

/** Styles a run of the conversation's own text, to mark the words that were searched for. */
export type Ink = (text: string) => string;

const WIDEST_RULE = 40;
const NARROWEST_COLUMN = 6;

export const wrapped = (text: string, width: number) => wrapTextWithAnsi(text, Math.max(2, width));

export const barred = (lines: string[]) => lines.map((line) => `${dim('│')} ${line}`);

export function markdownLines(text: string, width: number, ink: Ink): string[] {
  const tokens = tokensOf(text);
  return tokens ? blocks(tokens, width, ink) : wrapped(ink(text), width);
}

function blocks(tokens: MarkedToken[], width: number, ink: Ink, gap = ['']): string[] {
  const drawn = tokens.map((token) => block(token, width, ink)).filter(({ length }) => length);
  return drawn.flatMap((lines, index) => (index > 0 ? [...gap, ...lines] : lines));
}

function block(token: MarkedToken, width: number, ink: Ink): string[] {
  switch (token.type) {
    case 'space':
    case 'def':
    case 'checkbox':
      return [];
    case 'hr':
      return [rule(Math.min(width, WIDEST_RULE))];
    case 'heading':
      return wrapped(bold(inline(token, ink)), width);
    case 'code':
      return wrapped(ink(token.text), width - 2).map((line) => `  ${tinted(line)}`);
    case 'blockquote':
      return barred(blocks(childrenOf(token), width - 2, ink));
    case 'list':
      return token.items.flatMap((item, index) => {
        const bullet = item.task ? (item.checked ? '☑' : '☐') : '•';
        const lead = token.ordered ? `${Number(token.start) + index}. ` : `${bullet} `;
        const lines = blocks(childrenOf(item), width - lead.length, ink, item.loose ? [''] : []);
        return lines.map((line, row) => (row > 0 ? ' '.repeat(lead.length) : dim(lead)) + line);
      });
    case 'table':
      return table(token, width, ink);
    default:
      return wrapped(span(token, ink), width);
  }
}

const inline = (parent: Parameters<typeof childrenOf>[0], ink: Ink): string =>
  childrenOf(parent)
    .map((token) => span(token, ink))
    .join('');

function span(token: MarkedToken, ink: Ink): string {
  switch (token.type) {
    case 'paragraph':
      return inline(token, ink);
    case 'text':
      return token.tokens ? inline(token, ink) : ink(decoded(token.text));
    case 'strong':
      return bold(inline(token, ink));
    case 'em':
      return italic(inline(token, ink));
    case 'del':
      return struck(inline(token, ink));
    case 'codespan':
      return tinted(ink(token.text));
    case 'escape':
      return token.text;
    case 'br':
      return '\n';
    case 'checkbox':
      return '';
    case 'link':
    case 'image': {
      const [label, address] = [inline(token, ink), webAddress(token.href)];
      if (!address) return label;
      return token.text === token.href ? underlined(label) : `${label} ${dim(`(${address})`)}`;
    }
    default:
      return ink(token.raw);
  }
}

/** The widest columns give way first. Where too little is left, each row becomes a list of its cells. */
function table({ header, rows, align }: Tokens.Table, width: number, ink: Ink): string[] {
  const names = header.map((cell) => bold(inline(cell, ink)));
  const body = rows.map((row) => row.map((cell) => inline(cell, ink)));
  const room = width - 2 * (names.length - 1);
  if (room < names.length * NARROWEST_COLUMN) {
    return body.flatMap((row, index) => [
      ...(index > 0 ? [''] : []),
      ...row.flatMap((cell, column) => wrapped(`${names[column]}  ${cell}`, width)),
    ]);
  }
  const wanted = names.map((name, column) =>
    body.reduce((most, row) => Math.max(most, visibleWidth(row[column] ?? '')), visibleWidth(name)),
  );
  let limit = Math.min(room, Math.max(...wanted));
  while (wanted.reduce((sum, each) => sum + Math.min(each, limit), 0) > room) limit -= 1;
  const widths = wanted.map((each) => Math.min(each, limit));
  const linesOf = (row: string[]) => {
    const cells = widths.map((cells, column) => wrapped(row[column] ?? '', cells));
    const cellAt = (y: number) => (cellWidth: number, column: number) => {
      const text = cells[column]?.[y] ?? '';
      const lead = align[column] === 'right' ? Math.max(0, cellWidth - visibleWidth(text)) : 0;
      return fill(' '.repeat(lead) + text, cellWidth);
    };
    const length = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length }, (_, y) => widths.map(cellAt(y)).join('  ').trimEnd());
  };
  return [...linesOf(names), widths.map(rule).join('  '), ...body.flatMap(linesOf)];
}
