// A search's results, as the last section of the list.
import { visibleWidth } from '@earendil-works/pi-tui';
import { failureOf } from '../../client/searching.ts';
import type { SearchResult } from '../../core/session/session.ts';
import { dotted } from '../../text/phrases.ts';
import {
  agentNameOf,
  dateOf,
  mixesAgents,
  remarksOf,
  speakerOf,
  tallyOf,
} from '../../text/search-phrases.ts';
import type { Inbox } from '../inbox.ts';
import { bold, clip, dim, ends, type Hint, inverse, rule, safe, wrap } from '../style.ts';
import type { Line } from '../views/list.ts';
import type { InboxSearch } from './search.ts';

export function resultLinesOf(inbox: Inbox, width: number, now: number): Line[] {
  const { search, listing, commands } = inbox;
  const { words, searching } = search;
  const { findings, failure } = searching;
  if (!findings) return [];
  const isEmpty = findings.progress === undefined && findings.results.length === 0;
  const tally = failure || isEmpty ? '' : `${tallyOf(words, findings)} `;
  const heading = `${bold(words.heading)} ${dim(tally)}`;
  const remarks = [
    failureOf(words, failure, commands),
    isEmpty && words.nothing,
    ...remarksOf(words, findings),
    isEmpty && words.tips,
  ].flatMap((remark) => (remark ? wrap(remark, width - 2) : []));
  const namesAgent = mixesAgents(listing.results, inbox.board?.sessions ?? []);
  const head = [
    '',
    clip(heading + rule(width + 1 - visibleWidth(heading)), width + 1),
    ...remarks.map((line) => ` ${dim(line)}`),
  ];
  return [
    ...head.map((line) => ({ draw: () => line })),
    ...listing.results.flatMap((result, place) => {
      const index = listing.items.length + place;
      return [
        { index, draw: () => titleLineOf(search, result, { width, now, namesAgent }) },
        { index, draw: () => clip(`  ${snippetOf(search, result)}`, width) },
      ];
    }),
  ];
}

function titleLineOf(
  search: InboxSearch,
  result: SearchResult,
  { width, now, namesAgent }: { width: number; now: number; namesAgent: boolean },
) {
  const { title, host, project, at } = result;
  const place = dim(safe(dotted(host, namesAgent && agentNameOf(result), project)));
  return ends(`${marked(search, title)}  ${place}`, dim(dateOf(search.words, at, now)), width);
}

function snippetOf(search: InboxSearch, result: SearchResult): string {
  const { words } = search;
  if (result.gone && !result.from) return dim(words.gone);
  if (!result.from && result.snippet === result.title) return '';
  return dim(speakerOf(words, result)) + marked(search, result.snippet, dim);
}

const marked = ({ searching }: InboxSearch, text: string, rest = (piece: string) => piece) =>
  searching
    .mark(safe(text))
    .map((piece, index) => (index % 2 ? inverse(piece) : rest(piece)))
    .join('');

/** The keys that matter while the cursor is on a result. */
export function resultHintsOf({ search, listing, conversation }: Inbox): Hint[] {
  const { words, searching } = search;
  const { matches, index = 0 } = searching.visit ?? {};
  if (!listing.currentResult || listing.currentResult.gone) return [];
  const resume: Hint = ['r', words.hint.resume];
  if (!conversation.isOpen) return [['Enter', words.hint.read], resume];
  return matches ? [['[ ]', words.match(index + 1, matches.length)], resume] : [resume];
}
