import type { Clock } from '../../core/clock.ts';
import { difference } from '../../core/incremental/difference.ts';
import type { Notice, NoticeCode } from '../../core/session/session.ts';
import type { DesktopRecord, Facts, TranscriptFile } from './facts.ts';
import { FIRST_TRANSCRIPT_WITHIN, UNDATED_RECORDS, UNREADABLE_TRANSCRIPTS } from './thresholds.ts';

/** What the user should know before trusting the board. None of Claude's files is a public API. */
export class Notices {
  readonly #usage = new FormatCheck<TranscriptFile>(UNREADABLE_TRANSCRIPTS, ({ transcript }) =>
    transcript.seen.replies > 0 ? transcript.seen.usages > 0 : undefined,
  );
  // One result can belong to a call that lies just before the tail.
  readonly #calls = new FormatCheck<TranscriptFile>(UNREADABLE_TRANSCRIPTS, ({ transcript }) =>
    transcript.seen.results > 1 ? transcript.seen.calls > 0 : undefined,
  );
  readonly #dates = new FormatCheck<DesktopRecord>(UNDATED_RECORDS, ({ activeAt }) => !!activeAt);

  find(facts: Facts, clock: Clock): Notice[] {
    const { records, entries, folders, transcripts } = facts;
    const transcriptFolders = folders.filter(({ kind }) => kind === 'transcripts');
    // Claude makes the folder a moment after the first prompt.
    const isDue = () =>
      records.length > 0 ||
      entries.some(({ promptedAt: at }) => at && clock.reached(at + FIRST_TRANSCRIPT_WITHIN));

    const counts = {
      'no-transcripts':
        !transcriptFolders.some(({ found }) => found) && isDue() ? transcriptFolders.length : 0,
      'context-unreadable': this.#usage.lackingIn(transcripts),
      'tools-unreadable': this.#calls.lackingIn(transcripts),
      'status-unreadable': entries.filter((e) => e.process === 'alive' && e.status === 'unknown')
        .length,
      'records-undated': this.#dates.lackingIn(records),
      'files-unreadable': facts.unreadableFiles,
      'runs-elsewhere': records.filter((record) => record.runsElsewhere && !record.archived).length,
      'not-watching': facts.unwatchedFolders,
    } satisfies Partial<Record<NoticeCode, number>>;
    return Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([code, count]) => ({ code: code as NoticeCode, count }));
  }
}

/** Notices a field that files used to have and now mostly lack. */
class FormatCheck<File> {
  readonly #threshold: { share: number; atLeast: number };
  readonly #hasField: (file: File) => boolean | undefined;
  readonly #having = new Set<File>();
  readonly #lacking = new Set<File>();
  #files: File[] = [];

  /** `hasField` gives undefined for a file that has no occasion to have it. */
  constructor(
    threshold: { share: number; atLeast: number },
    hasField: (file: File) => boolean | undefined,
  ) {
    this.#threshold = threshold;
    this.#hasField = hasField;
  }

  /** How many lack it, or 0 while that is uncommon. */
  lackingIn(files: File[]): number {
    const { added, removed } = difference(this.#files, files);
    this.#files = files;
    for (const file of removed) for (const set of [this.#having, this.#lacking]) set.delete(file);
    for (const file of added) {
      const hasField = this.#hasField(file);
      if (hasField !== undefined) (hasField ? this.#having : this.#lacking).add(file);
    }
    const [{ share, atLeast }, { size }] = [this.#threshold, this.#lacking];
    const total = this.#having.size + size;
    return total >= atLeast && size > total * share ? size : 0;
  }
}
