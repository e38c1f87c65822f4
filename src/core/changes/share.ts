// Which of a checkout's changes are one session's.
import { SECOND } from '../thresholds.ts';
import type { Edit } from './edit-log.ts';

/** What git says of a checkout, or of a branch that is not checked out. */
export interface Checkout {
  /** Absent if HEAD is detached. */
  branch?: string;
  /** Absent before the first commit. */
  head?: string;
  defaultBranch?: string;
  /** Where it left the default branch. Absent on that branch itself. */
  forkPoint?: string;
  /** Newest first: those since the fork point, or else the recent ones. */
  commits: Commit[];
  /** The commits that the default branch lacks, or on that branch its remotes. Absent with none. */
  ahead?: ReadonlySet<string>;
  /** With the untracked files. */
  uncommitted: ReadonlySet<string>;
  untracked: string[];
  /** The files whose changes the default branch lacks, committed or not. */
  unmerged: ReadonlySet<string>;
}

export interface Commit {
  id: string;
  parent?: string;
  /** git keeps whole seconds, so it was made up to a second after this. */
  at: number;
  files: string[];
}

/** A session that works, or worked, in a checkout. */
export interface Worker {
  live: boolean;
  /** The branch that its conversation last named. */
  branch: string | null;
  beganAt: number;
  lastActiveAt: number;
  /** By the path from the checkout's root. */
  edits: ReadonlyMap<string, Edit>;
}

export interface Share {
  /** The commit to compare with. Absent before the first. */
  base?: string;
  /** The files that count, if not all do. */
  only?: ReadonlySet<string>;
  commits: number;
  unmerged: string[];
}

export function shareOf(checkout: Checkout, worker: Worker, others: Worker[]): Share {
  const { head, forkPoint, ahead, unmerged } = checkout;
  const isOwn = (forkPoint || !head) && !others.some((one) => shares(checkout, worker, one));
  if (isOwn) return { base: forkPoint, commits: ahead?.size ?? 0, unmerged: [...unmerged] };

  const commits = checkout.commits.filter((commit) => holdsEdits(checkout, worker, commit));
  return {
    base: forkPoint ?? commits.at(-1)?.parent ?? head,
    only: new Set(worker.edits.keys()),
    commits: commits.filter(({ id }) => ahead?.has(id) ?? true).length,
    unmerged: [...worker.edits].flatMap(([path, edit]) =>
      unmerged.has(path) && !wasHandedOn(checkout, path, edit, others) ? path : [],
    ),
  };
}

/** A session that came before or after, as with `/clear`, leaves a branch all the other's own. */
function shares({ branch }: Checkout, worker: Worker, other: Worker): boolean {
  if (other.live) return true;
  const isOthersBranch = !worker.live && worker.branch !== branch && other.branch === branch;
  const wasThere = other.beganAt < worker.lastActiveAt && worker.beganAt < other.lastActiveAt;
  return isOthersBranch || (wasThere && other.edits.size > 0);
}

/** Whether a commit took in a file of the session's, during its work or as the file's last change. */
function holdsEdits({ uncommitted }: Checkout, worker: Worker, commit: Commit): boolean {
  const holds = (path: string) => {
    const edit = worker.edits.get(path);
    if (!edit || commit.at + SECOND <= edit.firstAt) return false;
    return commit.at <= worker.lastActiveAt || !uncommitted.has(path);
  };
  return commit.parent !== undefined && commit.files.some(holds);
}

/** Whether an edit was committed to the default branch before another session took up the file. */
function wasHandedOn(checkout: Checkout, path: string, edit: Edit, others: Worker[]): boolean {
  if (checkout.forkPoint) return false;
  const takenUpAt = Math.max(...others.map(({ edits }) => edits.get(path)?.lastAt ?? 0));
  return checkout.commits.some(({ at, parent, files }) => {
    const by = at + SECOND;
    return parent && edit.lastAt < by && by <= takenUpAt && files.includes(path);
  });
}
