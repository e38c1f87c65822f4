import { lastName, printable } from '../../../core/redact/clean.ts';
import { shortId } from '../../../core/session/title.ts';
import type { ClaudeSession } from './session.ts';

/**
 * A session's title. It is never the prompt, so a name in the registry or a job counts only with a
 * source.
 */
export function titleOf(session: ClaudeSession): string {
  const { id, entries, file, job, record, parentTitle, cwd } = session;
  const named = [entries[0], file?.transcript, job];
  return (
    named.find((source) => source?.userTitle)?.userTitle ??
    record?.title ??
    file?.transcript.autoTitle ??
    named.find((source) => source?.autoTitle)?.autoTitle ??
    [parentTitle ?? (printable(lastName(cwd ?? '')) || shortId(id)), file?.transcript.branchSuffix]
      .filter(Boolean)
      .join(' ')
  );
}

/** `/branch` makes up a title from the first prompt and this suffix, and saves it as the user's. */
export const branchSuffixOf = (title = '') =>
  /\(Branch(?: \d{1,9})?\)$/.exec(title.slice(-20))?.[0];
