// Just enough of Markdown for a row. Every reply on the board passes here, so it loads no parser.

export interface Line {
  kind: 'prose' | 'item' | 'heading' | 'quote' | 'table' | 'code';
  text: string;
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const RULE = /^[\s|:=*_-]*$/;
const BLOCK_MARKS: [Line['kind'], RegExp][] = [
  ['heading', /^\s*#{1,6}\s+/],
  ['item', /^\s*(?:(?:[-*+•]|\d{1,3}[.)]|\(?[a-dA-D]\))\s+(?:\[[ x]\]\s+)?|・)/],
  ['quote', /^\s*>[\s>]*/],
  ['table', /^\s*\|/],
];
const CODE = /(`+[^`]+`+)/;
const LINK = /!?\[([^[\]]*)\]\([^()]*\)/g;
/** Not the `_` inside a name, nor a `*` that multiplies or matches files. */
const EMPHASIS = /\*\*|~~|(?<![\w*])([*_]{1,2})(?=[^\s*_.])([^*_]*[^\s*_])\1(?![\w*])/g;

export function linesOf(markdown: string): Line[] {
  const lines: Line[] = [];
  let fence: string | undefined;
  for (const text of markdown.split('\n')) {
    const marks = FENCE.exec(text)?.[1];
    if (marks && (!fence || marks.startsWith(fence))) fence = fence ? undefined : marks;
    else if (RULE.test(text)) continue;
    else if (fence) lines.push({ kind: 'code', text });
    else {
      const [kind, mark] = BLOCK_MARKS.find(([, mark]) => mark.test(text)) ?? ['prose', ''];
      lines.push({ kind, text: text.replace(mark, '') });
    }
  }
  return lines;
}

/** The part of a line between two offsets, without links and emphasis. */
export function plain({ kind, text }: Line, from: number, to?: number): Line {
  const parts = text.slice(from, to).replace(LINK, '$1').split(CODE);
  const words = parts.map((part, index) => (index % 2 ? part : part.replace(EMPHASIS, '$2')));
  const joined = words.join('');
  return { kind, text: (kind === 'table' ? joined.replaceAll('|', ' ') : joined).trim() };
}
