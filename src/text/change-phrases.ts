// What a row says of its changes, its overlaps and its pull requests. The details have the rest.
import { lastName } from '../core/redact/clean.ts';
import type { PullRequest, Session } from '../core/session/session.ts';
import type { BoardWords } from './en/board.ts';
import { dotted, pullRequestOf } from './phrases.ts';

type Counts = { added: number; removed: number };

export const countsText = ({ added, removed }: Counts) =>
  [added > 0 && `+${added}`, removed > 0 && `−${removed}`].filter(Boolean).join(' ');

/** The worktree, or the branch unless it is one that everybody shares. */
export function branchOf({ worktree, branch, pile }: Session): string | null {
  if (pile === 'archive') return null;
  return worktree ?? (/^(main|master|HEAD)$/.test(branch ?? '') ? null : branch);
}

/** Work is weighed once it is finished. Before that the counts are a turn behind. */
export function changeNoteOf(
  words: BoardWords,
  { changes, pile, state }: Session,
  isBrief = false,
): string {
  if (!changes?.files || state !== 'idle' || pile === 'archive') return '';
  if (pile !== 'recent' && !isBrief) return changesInFull(words, changes, false);
  return dotted(countsText(changes), changes.uncommitted && words.changes.uncommitted);
}

export function changesInFull(
  { changes: words }: BoardWords,
  changes: NonNullable<Session['changes']>,
  withFiles = true,
): string {
  const { files, commits, uncommitted } = changes;
  const counts = countsText(changes);
  return dotted(
    files > 0 && (withFiles || !counts) && words.files(files),
    counts,
    commits > 0 && words.commits(commits),
    uncommitted && words.uncommitted,
  );
}

export function overlapNoteOf(
  words: BoardWords,
  // A hub that has run since before an upgrade sends none.
  { overlaps: [first, ...rest] = [] }: Session,
  titleOf: (id: string) => string | undefined,
): string {
  if (!first) return '';
  const { changes } = words;
  const title = titleOf(first.id);
  const [file = '', ...more] = first.files;
  return dotted(
    changes.overlap(title ? words.quoted(title) : changes.another, lastName(file), more.length),
    rest.length > 0 && changes.moreSessions(rest.length),
  );
}

/** All that is known of an open pull request, with what stands in its way first. */
function standingOf({ changes: words }: BoardWords, pr: PullRequest): string[] {
  const { checks, review, conflicts } = pr;
  const isBlocked = review === 'changes-requested';
  return [
    conflicts && words.conflicts,
    checks === 'failing' && words.checks[checks],
    isBlocked && words.review[review],
    checks === 'pending' && words.checks[checks],
    review === 'approved' && words.review[review],
    checks === 'passing' && words.checks[checks],
    review === 'required' && words.review[review],
  ].flatMap((part) => part || []);
}

/** On a row, the one thing that matters most takes the place of "open". */
export function pullRequestNoteOf(words: BoardWords, pr: PullRequest): string {
  const [first] = standingOf(words, pr);
  return first ? `#${pr.number} ${first}` : pullRequestOf(words, pr);
}

export const pullRequestInFull = (words: BoardWords, pr: PullRequest) =>
  dotted(pullRequestOf(words, pr), ...standingOf(words, pr));

/** For the form, when the sessions with these ids already work in the chosen checkout. */
export function worktreeAdviceOf(words: BoardWords, sessions: Session[], ids: string[] = []) {
  const [first, ...rest] = sessions.filter(({ id, live }) => live && ids.includes(id));
  return first ? words.changes.suggestWorktree(words.quoted(first.title), rest.length) : '';
}
