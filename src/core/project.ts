import { lastName, printable } from './clean.ts';
import type { Project } from './facts.ts';

const CLAUDE_WORKTREE = /^(.+?)[\\/]\.claude[\\/]worktrees[\\/]([^\\/]+)/;

/** A longer one is no folder's, and the search for its repository could take all the memory. */
export const LONGEST_PATH = 4096;

export interface Repository {
  path: string;
  worktree?: string;
}

/** Touching one of these could reach another machine, or hang. */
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
    return { name: printable(lastName(path)), worktree: worktree && printable(worktree) };
  }
  const names = namesIn(cwd);
  const depths = roots
    .map(namesIn)
    .filter((root) => root.every((name, index) => sameName(name, names[index], cwd)))
    .map((root) => root.length);
  return { name: printable(names[Math.max(...depths)] ?? lastName(cwd)) };
}

const namesIn = (path: string) => path.split(/[\\/]/).filter(Boolean);

function sameName(name: string, other: string | undefined, path: string): boolean {
  const onWindows = /^[a-z]:/i.test(path);
  return onWindows ? name.toLowerCase() === other?.toLowerCase() : name === other;
}
