// The files that differ from a commit, with their counts. Only plumbing is used, since `git diff`
// writes the index even when it is told to take no lock.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { MOST_FILES } from '../../core/changes/limits.ts';
import type { Checkout } from '../../core/changes/share.ts';
import type { ChangedFile } from '../../core/session/session.ts';
import * as fs from '../guarded-fs/index.ts';
import { filesBetween } from './checkout.ts';
import { type Git, INERT } from './git.ts';

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const RAW = /:\d+ \d+ (\w+) \w+ (?:R\d*\0([^\0]+)|([A-Z])\d*)\0([^\0]+)\0/gy;
const NUMSTAT = /(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?([^\0]+)\0/gy;

export interface Comparison {
  git: Git;
  root: string;
  checkout: Checkout;
  /** Absent before the first commit. */
  base?: string;
  /** Whether to compare with the files on the disk, and not with the last commit. */
  isCheckedOut: boolean;
}

export interface FoundFile extends ChangedFile {
  /** The id of its content before the change. */
  blob?: string;
  /** git has nothing to say of it, so its lines are read from the disk. */
  isUntracked?: true;
}

/** The command that compares, up to where its paths go. */
export async function commandFor({ git, checkout, base, isCheckedOut }: Comparison) {
  const from = base ?? (await git(['hash-object', '-t', 'tree', '--stdin'])).trim();
  return (...options: string[]) =>
    isCheckedOut
      ? ['diff-index', '-M', ...options, ...INERT, from, '--']
      : ['diff-tree', '-r', '-M', ...options, ...INERT, from, `${checkout.head}`, '--'];
}

export async function readTracked(comparison: Comparison): Promise<FoundFile[]> {
  const { git, base, checkout } = comparison;
  const { head, uncommitted } = checkout;
  const output = await git((await commandFor(comparison))('-z', '--raw', '--numstat'));
  const raw = [...output.matchAll(RAW)];
  const rest = output.slice(raw.reduce((length, [entry]) => length + entry.length, 0));
  const counts = new Map([...rest.matchAll(NUMSTAT)].map(([, ...fields]) => [fields[2], fields]));
  const committed = new Set(
    base && head && base !== head ? await filesBetween(git, base, head) : [],
  );

  return raw.flatMap(([, blob, from, letter = 'R', path = '']): FoundFile[] => {
    const [added, removed] = counts.get(path) ?? [];
    // With an index that nobody refreshes, git also lists the files that were only touched.
    if (!added || !(uncommitted.has(path) || committed.has(path))) return [];
    return [
      {
        path,
        status: STATUSES[letter] ?? 'modified',
        from,
        added: Number(added) || 0,
        removed: Number(removed) || 0,
        uncommitted: uncommitted.has(path),
        omitted: added === '-' ? 'binary' : undefined,
        hunks: [],
        blob,
      },
    ];
  });
}

/** Adds the untracked files, in the order of their paths. `more` counts those past the limit. */
export async function withUntracked(root: string, tracked: FoundFile[], untracked: string[]) {
  const files = new Map(tracked.slice(0, MOST_FILES).map((file) => [file.path, file]));
  const deleted = tracked.filter(({ status }) => status === 'deleted');
  const deletedAs = new Map(deleted.map((file) => [file.blob, file.path]));
  const room = MOST_FILES - files.size;
  for (const path of untracked.slice(0, room)) {
    const { lines = 0, isBinary, text } = (await fs.contents(join(root, path))) ?? {};
    // A plain `mv` leaves one file deleted and one untracked.
    const from = text && deleted[0] ? deletedAs.get(blobOf(text, deleted[0].blob)) : undefined;
    const file = { path, removed: 0, uncommitted: true, hunks: [] };
    if (from && files.delete(from)) {
      if (from !== path) files.set(path, { ...file, status: 'renamed', from, added: 0 });
      continue;
    }
    const omitted = isBinary ? 'binary' : text === undefined ? 'huge' : undefined;
    files.set(path, { ...file, status: 'added', added: lines, omitted, isUntracked: true });
  }
  const more = Math.max(0, tracked.length + untracked.length - MOST_FILES);
  return { files: [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1)), more };
}

/** The id that git would give a text, in a repository whose ids are like the one given. */
const blobOf = (text: string, like = '') =>
  createHash(like.length > 40 ? 'sha256' : 'sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
