// Words for what a row says of its changes and its pull requests.
import type { PullRequest } from '../../core/session/session.ts';
import { plural } from './plural.ts';

type EachOf<Name extends keyof PullRequest> = Record<
  NonNullable<PullRequest[Name]> & string,
  string
>;

export const rowChanges = {
  name: 'Changes',
  files: (count: number) => plural(count, 'file'),
  commits: (count: number) => `${plural(count, 'commit')} ahead`,
  uncommitted: 'uncommitted',
  none: 'None',
  overlaps: 'Overlaps',
  overlap: (title: string, file: string, moreFiles: number) =>
    `Overlaps ${title} in ${file}${moreFiles > 0 ? ` and ${moreFiles} more` : ''}`,
  another: 'another session',
  moreSessions: (count: number) => plural(count, 'more session'),
  suggestWorktree: (title: string, others: number) =>
    `${title}${others > 0 ? ` and ${others} more already work` : ' already works'} in this checkout. A worktree would keep their edits apart.`,

  checks: {
    passing: 'checks pass',
    failing: 'checks fail',
    pending: 'checks running',
  } as EachOf<'checks'>,
  review: {
    approved: 'approved',
    'changes-requested': 'changes requested',
    required: 'needs review',
  } as EachOf<'review'>,
  conflicts: 'conflicts',
};
