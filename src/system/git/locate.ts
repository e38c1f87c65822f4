// Finds checkouts, and files in them, without running git.
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isNetworkPath } from '../../core/session/project.ts';
import * as fs from '../guarded-fs/index.ts';
import { repositoryOf } from '../projects.ts';

export interface Location {
  /** The checkout's folder, with no link in its path. */
  root: string;
  /** The same for every worktree of one repository. */
  repository: string;
  isWorktree: boolean;
}

export const isLocal = (path: string) => isAbsolute(path) && !isNetworkPath(path);

/** The checkout that a real path is in. */
export async function locate(path: string): Promise<Location | undefined> {
  for (let dir = path; ; dir = dirname(dir)) {
    // A home that is kept in git would otherwise swallow every folder under it.
    if (dir === homedir() && dir !== path) return undefined;
    const found = (await fs.stat(join(dir, '.git'))) && (await repositoryOf(dir));
    if (found) return { root: dir, repository: found.path, isWorktree: Boolean(found.worktree) };
    if (dirname(dir) === dir) return undefined;
  }
}

/** As `realpath`, also for a file that has been deleted since. */
export async function realPathOf(path: string): Promise<string> {
  const real = await fs.realpath(path);
  if (real || dirname(path) === path) return real ?? path;
  return join(await realPathOf(dirname(path)), basename(path));
}

/** A real path as git names it, if it is in the checkout. */
export function pathIn(root: string, path: string): string | undefined {
  const names = relative(root, path).split(sep);
  if (names[0] === '..' || isAbsolute(names.join(sep))) return undefined;
  // macOS's git composes the accents that its file system may not.
  return process.platform === 'darwin' ? names.join('/').normalize() : names.join('/');
}
