// The headings and folds of the inbox and the pane. A pile has the name that it has on the page.
import type { Fold, Heading } from '../core/board/outline.ts';
import type { BoardWords } from './en/board.ts';
import type { InboxWords } from './en/inbox.ts';

type Words = BoardWords & InboxWords;

export function headingOf(words: Words, heading: Heading): string {
  if (heading === 'settled') return words.pile.archive;
  return heading === 'needs-you' || heading === 'stuck' ? words.pile[heading] : words[heading];
}

export function foldLabelOf(words: Words, fold: Fold, count: number): string {
  if (fold === 'snoozed' || fold === 'settled') return `${headingOf(words, fold)} ${count}`;
  return fold === 'automated' ? words.automatedRuns(count) : words[fold](count);
}
