// Asks git how a checkout stands against the default branch.
import type { Checkout, Commit } from '../../core/changes/share.ts';
import { SECOND } from '../../core/thresholds.ts';
import { type Git, INERT, orNothing } from './git.ts';

/** Where no remote names the default branch, it is the first of these that exists. */
const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
const MOST_COMMITS = 1000;
/** How many fields come before the path, in each kind of line of `git status --porcelain=v2`. */
const FIELDS: Record<string, number> = { '1': 8, u: 10, '?': 1 };

type Status = Pick<Checkout, 'branch' | 'head' | 'uncommitted' | 'untracked'>;

export interface Ref {
  /** Absent for a local branch. */
  remote?: string;
  name: string;
  commit: string;
  /** The branch that a remote's HEAD stands for. */
  target?: string;
}

const listed = (output: string, separator = '\0') => output.split(separator).filter(Boolean);

export async function readRefs(git: Git): Promise<Ref[]> {
  const format = '--format=%(objectname) %(refname) %(symref)';
  const lines = listed(await git(['for-each-ref', format, 'refs/heads', 'refs/remotes']), '\n');
  const partsOf = (ref = '') => /^refs\/(?:heads|remotes\/([^/]+))\/(.+)/.exec(ref) ?? [];
  return lines.map((line) => {
    const [commit = '', ref, symref] = line.split(' ');
    const [, remote, name = ''] = partsOf(ref);
    return { remote, name, commit, target: partsOf(symref)[2] };
  });
}

export async function readStatus(git: Git): Promise<Status> {
  const lines = listed(
    await git([
      ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
      ...['--untracked-files=all', '--ignore-submodules=dirty'],
    ]),
  );
  const header = (name: string, none: string) => {
    const value = lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2];
    return value === none ? undefined : value;
  };
  const pathsOf = (kinds: string) =>
    lines
      .filter((line) => kinds.includes(line.charAt(0)))
      .map((line) => line.split(' ').slice(FIELDS[line.charAt(0)]).join(' '))
      // A folder is listed only if it is another repository, such as a session's worktree.
      .filter((path) => !path.endsWith('/'));
  return {
    branch: header('head', '(detached)'),
    head: header('oid', '(initial)'),
    uncommitted: new Set(pathsOf('1u?')),
    untracked: pathsOf('?'),
  };
}

export function defaultBranchOf(refs: Ref[]): string | undefined {
  const heads = refs.filter(({ target }) => target);
  const named = heads.find(({ remote }) => remote === 'origin') ?? heads[0];
  const exists = (name: string) => refs.some((ref) => ref.name === name);
  const locals = refs.filter(({ remote }) => !remote);
  return named?.target ?? USUAL_DEFAULTS.find(exists) ?? (locals[1] ? undefined : locals[0]?.name);
}

/** The branch of a worktree's main checkout, which stands in for a default that has an unusual name. */
const mainCheckoutsBranch = (git: Git) =>
  git(['symbolic-ref', '-q', '--short', 'main-worktree/HEAD']).catch(orNothing);

/** On the default branch, the commits are those made `since` then. */
export async function readCheckout(git: Git, refs: Ref[], status: Status, since: number) {
  const { branch, head, uncommitted } = status;
  const checkout: Checkout = { ...status, commits: [], unmerged: uncommitted };
  if (!head) return checkout;
  checkout.defaultBranch = defaultBranchOf(refs) ?? (await mainCheckoutsBranch(git)).trim();
  const isDefault = branch === checkout.defaultBranch;
  // The local branch and its remotes' may each be ahead of the others.
  const tips = refs.filter(
    (ref) => ref.name === checkout.defaultBranch && (ref.remote || !isDefault),
  );
  const ids = [...new Set(tips.map(({ commit }) => commit))];
  const beyond = [head, '--not', ...ids, '--'];

  if (ids.length > 0 && !isDefault) {
    const forkPoint = await git(['merge-base', head, ...ids]).catch(orNothing);
    checkout.forkPoint = forkPoint.trim() || undefined;
  }
  if (!checkout.forkPoint) {
    const recent = [`--max-age=${Math.floor(since / SECOND)}`, '--first-parent', head, '--'];
    if (Number.isFinite(since)) checkout.commits = await readCommits(git, recent);
    if (isDefault && ids.length > 0 && checkout.commits.length > 0) {
      checkout.ahead = new Set(listed(await git(['rev-list', ...beyond]), '\n'));
    }
    return checkout;
  }
  checkout.commits = await readCommits(git, beyond);
  checkout.ahead = new Set(checkout.commits.map(({ id }) => id));
  // A squashed merge leaves the fork point where it was, so the files are compared with each tip too.
  let unmerged = await filesBetween(git, checkout.forkPoint, head);
  for (const tip of ids.filter((id) => id !== checkout.forkPoint)) {
    const differing = new Set(await filesBetween(git, tip, head));
    unmerged = unmerged.filter((path) => differing.has(path));
  }
  checkout.unmerged = new Set([...unmerged, ...uncommitted]);
  return checkout;
}

export const filesBetween = async (git: Git, from: string, to: string) =>
  listed(await git(['diff-tree', '-r', '-z', '--name-only', ...INERT, from, to, '--']));

async function readCommits(git: Git, range: string[]): Promise<Commit[]> {
  const shape = ['--format=%x00%H %ct %P', '-z', '--name-only', '--no-renames', '--no-notes'];
  const log = await git(['log', `--max-count=${MOST_COMMITS}`, ...shape, ...INERT, ...range]);
  // No name is empty, so two NULs in a row come only before a commit.
  return listed(log && `\0${log}`, '\0\0').map((entry) => {
    const [header = '', ...files] = listed(entry.replace('\0\n', '\0'));
    const [id = '', seconds, parent] = header.split(' ');
    return { id, at: Number(seconds) * SECOND, parent: parent || undefined, files };
  });
}
