// Makes words of a search's results, the same way on every surface.
import type { Findings } from '../core/search/findings.ts';
import { agentName, agentOf } from '../core/session/agent.ts';
import type { SearchResult, Unsearched } from '../core/session/session.ts';
import { search as en, type SearchWords } from './en/search.ts';
import { search as ja } from './ja/search.ts';

export type { SearchWords };
export const SEARCH_WORDS = { en, ja };

/** The time for today, and the year only for another year. */
export function dateOf({ locale }: SearchWords, at: number, now: number): string {
  const [date, today] = [new Date(at), new Date(now)];
  if (date.toDateString() === today.toDateString()) {
    return date.toLocaleTimeString(locale, { timeStyle: 'short' });
  }
  const year = date.getFullYear() === today.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locale, { year, month: 'short', day: 'numeric' });
}

type Identified = Pick<SearchResult, 'id'>;

/** Results name their agent only if they, or the rows beside them, are of several. */
export const mixesAgents = (...lists: (readonly Identified[])[]) =>
  new Set(lists.flat().map(({ id }) => agentOf(id))).size > 1;

export const agentNameOf = ({ id }: Identified) => agentName(agentOf(id));

/** What goes before a snippet. */
export function speakerOf(words: SearchWords, { from, subagent }: SearchResult): string {
  if (subagent) return words.subagent;
  return from ? words.from[from] : '';
}

/** How far a search has come, or how much it found. */
export const tallyOf = (words: SearchWords, { progress, results, hasMore }: Findings) =>
  progress === undefined ? words.found(results.length, hasMore) : words.searching(progress);

/** What a search could not look at. */
export const remarksOf = (
  words: SearchWords,
  { unsearched, unreadable }: { unsearched: Unsearched[]; unreadable: number },
) => [
  ...unsearched.map(({ host, why }) => words.unsearched[why](host)),
  ...(unreadable > 0 ? [words.unreadable(unreadable)] : []),
];
