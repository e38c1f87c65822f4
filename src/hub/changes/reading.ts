// One look at one checkout, which serves every session that works there.
import { type Checkout, shareOf } from '../../core/changes/share.ts';
import { revealedLine } from '../../core/redact/clean.ts';
import type { ChangedFile, SessionDiff } from '../../core/session/session.ts';
import { type FoundFile, readTracked, withUntracked } from '../../system/git/changed-files.ts';
import { readCheckout, readRefs, readStatus } from '../../system/git/checkout.ts';
import { gitIn } from '../../system/git/git.ts';
import { locate, pathIn } from '../../system/git/locate.ts';
import { addHunks } from '../../system/git/patches.ts';
import type { Workplace } from './workplaces.ts';

export interface Finding {
  diff: SessionDiff;
  unmerged: string[];
}

/** `workplaces` are the sessions to be asked about, and all that may share the checkout with them. */
export async function readingOf(root: string, workplaces: Workplace[]) {
  const git = await gitIn(root);
  const [refs, status] = await Promise.all([readRefs(git), readStatus(git)]);
  const since = workplaces
    .flatMap(({ edits }) => [...edits.values()])
    .reduce((first, { firstAt }) => Math.min(first, firstAt), Infinity);
  const current = await readCheckout(git, refs, status, since);
  const trackedSince = new Map<string, FoundFile[]>();

  /** The branch that a closed session worked on, if the checkout has since gone to another. */
  async function leftBehind({ live, branch }: Workplace): Promise<Checkout | undefined> {
    if (live || branch === current.branch || branch === current.defaultBranch) return undefined;
    const ref = refs.find(({ remote, name }) => !remote && name === branch);
    const bare = { branch: ref?.name, head: ref?.commit, uncommitted: new Set([]), untracked: [] };
    return ref && readCheckout(git, refs, bare, since);
  }

  return async (workplace: Workplace, withHunks: boolean): Promise<Finding> => {
    const checkout = (await leftBehind(workplace)) ?? current;
    const isCheckedOut = checkout === current;
    const neighbours = workplaces.filter(({ id }) => isCheckedOut && id !== workplace.id);
    const { base, only, commits, unmerged } = shareOf(checkout, workplace, neighbours);
    const counts = (path = '') => only?.has(path) ?? true;

    const comparison = { git, root, checkout, base, isCheckedOut };
    const key = `${base} ${checkout.branch}`;
    const all = only?.size === 0 ? [] : (trackedSince.get(key) ?? (await readTracked(comparison)));
    if (all.length > 0) trackedSince.set(key, all);
    const tracked = all.filter(({ path, from }) => counts(path) || counts(from));
    const { files, more } = await withUntracked(root, tracked, checkout.untracked.filter(counts));
    if (withHunks) await addHunks(comparison, files);

    const diff: SessionDiff = {
      scope: only ? 'edits' : 'branch',
      head: isCheckedOut ? oddityOf(checkout) : 'elsewhere',
      branch: checkout.branch && revealedLine(checkout.branch),
      base: checkout.forkPoint && revealedLine(checkout.defaultBranch ?? ''),
      commits,
      files: files.map(shown),
      more,
      others: [...checkout.uncommitted].filter((path) => !counts(path)).length,
      otherRepositories: withHunks ? await otherRepositoriesOf(workplace) : undefined,
    };
    return { diff, unmerged: unmerged.map(revealedLine) };
  };
}

/** git is not asked about them, so they are only named: from the root if they are under it. */
async function otherRepositoriesOf({ root, repository, editedFolders }: Workplace) {
  const names = new Set<string>();
  for (const folder of editedFolders) {
    const found = await locate(folder).catch(() => undefined);
    if (found && found.repository !== repository) names.add(pathIn(root, found.root) ?? found.root);
  }
  return names.size > 0 ? [...names].sort().map(revealedLine) : undefined;
}

function oddityOf({ head, branch }: Checkout): SessionDiff['head'] {
  if (!head) return 'unborn';
  return branch ? undefined : 'detached';
}

const shown = ({ blob, isUntracked, path, from, ...file }: FoundFile): ChangedFile => ({
  path: revealedLine(path),
  from: from && revealedLine(from),
  ...file,
});
