import { visibleWidth } from '@earendil-works/pi-tui';
import type { Item } from '../../core/board/outline.ts';
import { hasSeveralAgents } from '../../core/session/agent.ts';
import { overlapNoteOf } from '../../text/change-phrases.ts';
import { foldLabelOf, headingOf } from '../../text/outline-phrases.ts';
import type { Inbox } from '../inbox.ts';
import { resultLinesOf } from '../search/lines.ts';
import { accent, bold, clip, dim, plain, rule, safe, toHeight, wrap } from '../style.ts';
import type { Words } from '../words.ts';
import { rowOf } from './row.ts';

/** One line of the list. Only those on the screen are ever put into words. */
export interface Line {
  /** Which item it belongs to. Headings and gaps have none. */
  index?: number;
  isTicked?: boolean;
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
    const lines = [linesOf, resultLinesOf].flatMap((part) => part(inbox, width - GUTTER - 1, now));
    this.#scrollTo(lines, listing.index, height);
    this.#shown = lines.slice(this.#top, this.#top + height);
    if (lines.length === 0) {
      const why = listing.query ? words.noMatch : words.empty;
      const message = wrap(board ? why : words.loading, width - GUTTER);
      return toHeight(['', ...message.map((line) => `  ${dim(line)}`)], height);
    }
    const drawn = this.#shown.map(({ index, isTicked, draw }) => {
      if (index === undefined) return ` ${draw()}`;
      return `${index === listing.index ? '▌' : ' '}${isTicked ? bold('✓') : ' '}${draw()}`;
    });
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

function linesOf(inbox: Inbox, width: number, now: number): Line[] {
  const { words, board, picks, commands } = inbox;
  const { items } = inbox.listing;
  const titleOf = (id: string) => board?.sessions.find((session) => session.id === id)?.title;
  const namesAgents = hasSeveralAgents(board?.sessions ?? []);
  return items.flatMap((item, index): Line[] => {
    const { session, section } = item;
    const starts = section !== items[index - 1]?.section;
    // Snoozed and Settled are their own headings.
    const hasHeading = starts && item.fold !== section;
    const above = [
      ...(starts ? [{ draw: () => '' }] : []),
      ...(hasHeading ? [{ draw: () => headingLineOf(words, item, items, width + 1) }] : []),
    ];
    if (!session) return [...above, { index, draw: () => foldLineOf(words, item) }];
    let row: string[] | undefined;
    const lineOf = (line: number) => () => {
      row ??= rowOf(words, session, width, now, namesAgents, commands.queued.asideOf(session));
      return row[line] ?? '';
    };
    const overlap = () => clip(`  ${safe(overlapNoteOf(words, session, titleOf))}`, width);
    const draws = [lineOf(0), lineOf(1), ...(session.overlaps?.[0] ? [overlap] : [])];
    const isPicked = picks.has(session.id);
    return [...above, ...draws.map((draw, line) => ({ index, draw, isTicked: isPicked && !line }))];
  });
}

function headingLineOf(words: Words, { section }: Item, items: Item[], width: number): string {
  const count = items.filter((item) => item.section === section && !item.fold).length;
  const tone = section === 'needs-you' ? accent : plain;
  const heading = `${tone(bold(headingOf(words, section)))} ${count > 0 ? dim(`${count} `) : ''}`;
  return heading + rule(width - visibleWidth(heading));
}

function foldLineOf(words: Words, item: Extract<Item, { count: number }>): string {
  const { fold, count, open } = item;
  const arrow = open ? '▾' : '▸';
  if (fold !== item.section) return dim(`${arrow} ${foldLabelOf(words, fold, count)}`);
  return `${arrow} ${bold(headingOf(words, fold))} ${dim(`${count}`)}`;
}
