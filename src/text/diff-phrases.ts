// Makes words of a session's diff, the same way on the page, in the inbox and in `rookery diff`.
import type { ChangedFile, SessionDiff } from '../core/session/session.ts';
import { type ChangeWords, changes as en } from './en/changes.ts';
import { changes as ja } from './ja/changes.ts';

export const CHANGE_WORDS = { en, ja };

/** What the diff covers, or why there is none. */
export function sentencesOf(words: ChangeWords, diff: SessionDiff): string[] {
  const { trouble, detail, scope, head, branch, base, others, otherRepositories } = diff;
  if (trouble) return detail ? [words.trouble[trouble], detail] : [words.trouble[trouble]];
  const sentences = head === 'detached' || head === 'unborn' ? [words[head]] : [];
  if (scope === 'edits') sentences.push(words.shared);
  else if (base && branch && head === 'elsewhere') sentences.push(words.commitsSince(branch, base));
  else if (base) sentences.push(words.sinceLeaving(branch, base));
  if (others > 0) sentences.push(words.others(others));
  if (otherRepositories?.length) sentences.push(words.otherRepositories(otherRepositories));
  return sentences;
}

/** How a file changed, beyond its counts. */
export const statusOf = (words: ChangeWords, { status, from }: ChangedFile) =>
  from ? words.renamedFrom(from) : words.status[status];

/** Why a file has no lines to show, unless its status has said it all. */
export function absenceOf(words: ChangeWords, { omitted, status, hunks }: ChangedFile): string {
  if (omitted) return words.omitted[omitted];
  if (hunks.length > 0 || status === 'renamed') return '';
  return status === 'modified' ? words.modeOnly : words.emptyFile;
}
