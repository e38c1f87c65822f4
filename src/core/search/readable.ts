import { linesOf, plain } from '../reply/lines.ts';
import { holds, type Passage } from './passages.ts';
import type { Term } from './query.ts';

/** A longer reply would cost more than its one line of snippet is worth. */
const LONGEST = 20_000;
const MAY_HAVE_MARKS = /[*_`#|[>~]|^\s*-/m;

/** A passage's text without Markdown's marks, unless a match would go with them, as in a link's address. */
export function readable(passage: Passage, terms: Term[]): string {
  const { text: written, isMarkdown } = passage;
  if (!isMarkdown || written.length > LONGEST || !MAY_HAVE_MARKS.test(written)) return written;
  const text = linesOf(written)
    .map((line) => (line.kind === 'code' ? line.text : plain(line, 0).text.replaceAll('`', '')))
    .join('\n');
  return terms.every((term) => holds({ text }, term) || !holds(passage, term)) ? text : written;
}
