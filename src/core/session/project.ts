import { lastName, printable } from '../redact/clean.ts';

const CLAUDE_WORKTREE = /^(.+?)[\\/]\.claude[\\/]worktrees[\\/]([^\\/]+)/;

/**
 * The longest path taken for a folder's. The search for a longer one's repository could use all
 * memory.
 */
export const LONGEST_PATH = 4096;

export interface Project {
  /** A project is its path: several can have one name. */
  path: string;
  name: string;
  worktree?: string;
}

export interface Repository {
  path: string;
  worktree?: string;
}

/** Whether a path is a UNC path, which could reach another machine or hang when touched. */
export function isNetworkPath(path: string): boolean {
  return /^[\\/]{2}/.test(path);
}

/** Told from the path alone, so that it still holds once the worktree has been removed. */
export function claudeWorktreeOf(cwd: string): Repository | undefined {
  const [, path, worktree] = CLAUDE_WORKTREE.exec(cwd) ?? [];
  return path ? { path, worktree } : undefined;
}

/** The repository, else the first folder under a root, else the folder itself. */
export function nameProject(cwd: string, roots: string[], repository?: Repository): Project {
  if (repository) {
    const { path, worktree } = repository;
    return { path, name: printable(lastName(path)), worktree: worktree && printable(worktree) };
  }
  const names = namesIn(cwd);
  const depths = roots
    .map(namesIn)
    .filter((root) => root.every((name, index) => sameName(name, names[index], cwd)))
    .map((root) => root.length);
  const depth = Math.max(...depths);
  const path = names[depth] ? upTo(cwd, depth + 1) : cwd;
  return { path, name: printable(lastName(path)) };
}

/** Each path's last name, with as many of its parents as tell it from the others: `client-a/api`. */
export function namesTellingApart(paths: Iterable<string>): Map<string, string> {
  const named = new Map<string, string>();
  let unnamed = [...new Set(paths)].map((path) => ({ path, identity: identityOf(path) }));
  for (let length = 1; unnamed.length > 0; length += 1) {
    const endOf = (path: string) => printable(namesIn(path).slice(-length).join('/') || path);
    const owners = new Map<string, Set<string>>();
    for (const { path, identity } of unnamed) {
      owners.set(endOf(path), (owners.get(endOf(path)) ?? new Set()).add(identity));
    }
    unnamed = unnamed.filter(({ path }) => {
      named.set(path, endOf(path));
      return owners.get(endOf(path))?.size !== 1 && namesIn(path).length > length;
    });
  }
  return named;
}

const upTo = (path: string, depth: number) =>
  path
    .match(/[\\/]*[^\\/]+/g)
    ?.slice(0, depth)
    .join('') ?? path;

const isOnWindows = (path: string) => /^[a-z]:/i.test(path);

/** The same for every spelling of one folder. */
function identityOf(path: string): string {
  const names = namesIn(path).join('/').normalize();
  return isOnWindows(path) ? names.toLowerCase() : names;
}

const namesIn = (path: string) => path.split(/[\\/]/).filter(Boolean);

function sameName(name: string, other: string | undefined, path: string): boolean {
  return isOnWindows(path) ? name.toLowerCase() === other?.toLowerCase() : name === other;
}
