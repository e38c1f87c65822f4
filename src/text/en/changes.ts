// Words for a session's changes in full. Those on its row are in `row-changes.ts`.
import type { ChangedFile, DiffTrouble } from '../../core/session/session.ts';
import { plural } from './plural.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const changes = {
  reading: 'Asking git…',
  fileList: 'Changed files',
  diff: 'Diff',
  sinceLeaving: (branch: string | undefined, base: string) =>
    `Everything ${branch ? `on ${branch} ` : ''}since it left ${base}, committed or not.`,
  commitsSince: (branch: string, base: string) =>
    `${branch} is no longer checked out. These are its commits since it left ${base}.`,
  shared:
    'It shares this checkout, so these are only the files that it edited. Edits by shell can’t be attributed.',
  others: (count: number) =>
    `${plural(count, 'other file')} there ${count === 1 ? 'has' : 'have'} uncommitted changes.`,
  otherRepositories: (paths: string[]) =>
    `Its edits in ${paths.length === 1 ? 'another repository' : 'other repositories'} are not shown: ${paths.join(', ')}`,
  detached: 'HEAD is detached, so this work is on no branch.',
  unborn: 'The repository has no commit yet, so every file is new.',
  none: 'No changes.',
  more: (count: number) => `${plural(count, 'more file')} can’t be listed here. Ask git for them.`,
  trouble: {
    'no-repository': 'Its folder is not in a git repository, so there are no changes to show.',
    gone: 'Its folder or worktree has been deleted, so there are no changes to show.',
    'no-git': 'git is not installed, or not on PATH. Install it, then run rookery restart.',
    'read-only': 'With --read-only Rookery runs no git, so it can’t show changes.',
    slow: 'git or the session’s folder did not answer in time. Try again in a moment.',
    unreadable: 'git could not read the repository.',
  } as Each<DiffTrouble>,
  olderHub: 'That hub is too old to show changes. Update it, and run rookery restart there.',

  status: { added: 'New', modified: '', deleted: 'Deleted', renamed: 'Renamed' } as Each<
    ChangedFile['status']
  >,
  renamedFrom: (path: string) => `Renamed from ${path}`,
  omitted: {
    binary: 'Binary file, not shown',
    huge: 'Too large to show',
    'no-room': 'Not shown, since the whole diff is too large',
  } as Each<NonNullable<ChangedFile['omitted']>>,
  binary: 'Binary',
  emptyFile: 'Empty file',
  modeOnly: 'Only its mode changed',

  otherFile: 'file',
  again: 'Reload',
};

export type ChangeWords = typeof changes;
