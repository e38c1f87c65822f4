// What a row says of a reply: the question that closes it, or else its gist.
import { clean } from '../redact/clean.ts';
import { LINE_LENGTH } from '../thresholds.ts';
import { type Line, linesOf, plain } from './lines.ts';
import { closingQuestion } from './question.ts';

export interface LastWord {
  /** The question if it `asks`, or else the gist. */
  line: string;
  asks: boolean;
}

const GIST_LENGTH = 200;
/** Cleaning shortens paths and addresses, so a little more is taken. */
const SPARE = 50;
/** Bounds the work on a huge reply, of which only the two ends matter. */
const MOST = { lines: 40, lineLength: LINE_LENGTH };

export function lastWordOf(reply: string): LastWord | undefined {
  const lines = linesOf(reply);
  const end = lines.slice(-MOST.lines).map((line) => plain(line, -MOST.lineLength));
  const question = closingQuestion(end);
  const line = question
    ? clean(question.replaceAll('`', ''), LINE_LENGTH)
    : clean(gistOf(lines).replaceAll('`', ''), GIST_LENGTH);
  return line ? { line, asks: question !== undefined } : undefined;
}

/** How it opens. Headings, tables and code count only where there is nothing else. */
function gistOf(lines: Line[]): string {
  const prose = lines.filter(({ kind }) => kind === 'prose' || kind === 'item');
  let gist = '';
  for (const line of (prose.length > 0 ? prose : lines).slice(0, MOST.lines)) {
    const gap = /(^|[.!?:。！？：])$/.test(gist) ? ' ' : ' · ';
    gist += (gist && gap) + plain(line, 0, 2 * MOST.lineLength).text;
    if (gist.length > GIST_LENGTH) break;
  }
  // Cleaning costs by the letter. Whole words are kept, so that no secret is cut past recognising.
  const end = gist.indexOf(' ', GIST_LENGTH + SPARE);
  return end < 0 ? gist : `${gist.slice(0, end)}…`;
}
