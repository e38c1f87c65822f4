import type { Clock } from './clock.ts';
import type { Facts, Transcript } from './facts.ts';
import type { Notice, NoticeCode } from './session.ts';
import { FIRST_TRANSCRIPT_WITHIN, UNDATED_RECORDS, UNREADABLE_TRANSCRIPTS } from './thresholds.ts';

/** What the user should know before trusting the board. None of Claude's files is a public API. */
export function findNotices(facts: Facts, clock: Clock): Notice[] {
  const { records, entries, folders } = facts;
  const seen = facts.transcripts.map(({ transcript }) => transcript.seen);
  const lacking = (has: keyof Transcript['seen'], wants: keyof Transcript['seen']) =>
    whenCommon(
      // One result can belong to a call that lies just before the tail.
      seen.filter((counts) => counts[has] > (has === 'results' ? 1 : 0)),
      (counts) => counts[wants] === 0,
      UNREADABLE_TRANSCRIPTS,
    );
  const transcriptFolders = folders.filter(({ kind }) => kind === 'transcripts');
  // Claude makes the folder a moment after the first prompt.
  const isDue = () =>
    records.length > 0 ||
    entries.some(({ promptedAt: at }) => at && clock.reached(at + FIRST_TRANSCRIPT_WITHIN));

  const counts = {
    'no-transcripts':
      !transcriptFolders.some(({ found }) => found) && isDue() ? transcriptFolders.length : 0,
    'context-unreadable': lacking('replies', 'usages'),
    'tools-unreadable': lacking('results', 'calls'),
    'status-unreadable': entries.filter((e) => e.process === 'alive' && e.status === 'unknown')
      .length,
    'records-undated': whenCommon(records, ({ activeAt }) => !activeAt, UNDATED_RECORDS),
    'files-unreadable': facts.unreadableFiles,
    'runs-elsewhere': records.filter((record) => record.runsElsewhere && !record.archived).length,
    'not-watching': facts.unwatchedFolders,
  } satisfies Partial<Record<NoticeCode, number>>;
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([code, count]) => ({ code: code as NoticeCode, count }));
}

function whenCommon<Item>(
  items: Item[],
  isOdd: (item: Item) => boolean,
  { share, atLeast }: { share: number; atLeast: number },
): number {
  const odd = items.filter(isOdd).length;
  return items.length >= atLeast && odd > items.length * share ? odd : 0;
}
