import { visibleWidth } from '@earendil-works/pi-tui';
import type { Item } from '../../core/outline.ts';
import type { Inbox } from '../inbox.ts';
import { accent, bold, dim, plain, rule, toHeight, wrap } from '../style.ts';
import type { Words } from '../words.ts';
import { rowOf } from './row.ts';

/** One line of the list. Only those on the screen are ever put into words. */
interface Line {
  /** Which item it belongs to. Headings and gaps have none. */
  index?: number;
  draw(): string;
}

const GUTTER = 2;
/** Lines kept in sight above and below the cursor. */
const MARGIN = 2;

export class ListView {
  #top = 0;
  #shown: Line[] = [];

  itemAt(y: number): number | undefined {
    return this.#shown[y]?.index;
  }

  render(inbox: Inbox, width: number, height: number, now: number): string[] {
    const { listing, words, board } = inbox;
    const lines = linesOf(words, listing.items, width - GUTTER - 1, now);
    this.#scrollTo(lines, listing.index, height);
    this.#shown = lines.slice(this.#top, this.#top + height);
    if (lines.length === 0) {
      const why = listing.query ? words.noMatch : words.empty;
      const message = wrap(board ? why : words.loading, width - GUTTER);
      return toHeight(['', ...message.map((line) => `  ${dim(line)}`)], height);
    }
    const drawn = this.#shown.map(({ index, draw }) =>
      index === undefined ? ` ${draw()}` : `${index === listing.index ? '▌' : ' '} ${draw()}`,
    );
    return toHeight(drawn, height);
  }

  #scrollTo(lines: Line[], cursor: number, height: number): void {
    const first = lines.findIndex(({ index }) => index === cursor);
    const last = lines.findLastIndex(({ index }) => index === cursor);
    const margin = Math.max(0, Math.min(MARGIN, (height - 2) >> 1));
    const top = Math.min(Math.max(this.#top, last + margin + 1 - height), first - margin);
    this.#top = Math.max(0, Math.min(top, lines.length - height));
  }
}

function linesOf(words: Words, items: Item[], width: number, now: number): Line[] {
  return items.flatMap((item, index): Line[] => {
    const { session, section } = item;
    const starts = section !== items[index - 1]?.section;
    // Snoozed and Settled are their own headings.
    const hasHeading = starts && item.fold !== section;
    const above = [
      ...(starts ? [{ draw: () => '' }] : []),
      ...(hasHeading ? [{ draw: () => headingOf(words, item, items, width + 1) }] : []),
    ];
    if (!session) return [...above, { index, draw: () => foldLineOf(words, item) }];
    let row: string[] | undefined;
    const lineOf = (line: number) => () => {
      row ??= rowOf(words, session, width, now);
      return row[line] ?? '';
    };
    return [...above, { index, draw: lineOf(0) }, { index, draw: lineOf(1) }];
  });
}

function headingOf(words: Words, { section }: Item, items: Item[], width: number): string {
  const count = items.filter((item) => item.section === section && !item.fold).length;
  const tone = section === 'needs-you' ? accent : plain;
  const heading = `${tone(bold(words.section[section]))} ${count > 0 ? dim(`${count} `) : ''}`;
  return heading + rule(width - visibleWidth(heading));
}

function foldLineOf(words: Words, item: Extract<Item, { count: number }>): string {
  const { fold, count, open } = item;
  const arrow = open ? '▾' : '▸';
  if (fold === 'quiet') return dim(`${arrow} ${words.quiet(count)}`);
  if (fold === 'automated') return dim(`${arrow} ${words.automatedRuns(count)}`);
  return `${arrow} ${bold(words.section[fold])} ${dim(`${count}`)}`;
}
