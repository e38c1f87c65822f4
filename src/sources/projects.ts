import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Project } from '../core/facts.ts';
import { claudeWorktreeOf, isNetworkPath, nameProject, type Repository } from '../core/project.ts';

/** A folder on a mapped drive looks like any other, and can take minutes to answer. */
const PATIENCE = 500;
const LINKED_WORKTREE = /^gitdir: *(.+?)(?:[\\/]?\.git|[\\/]\.bare)?[\\/]worktrees[\\/][^\\/]+$/;

/** Names the project of each working folder, once. */
export class Projects {
  readonly names = new Map<string, Project>();
  readonly #roots: string[];
  readonly #onLateAnswer: () => void;

  constructor(roots: string[], onLateAnswer: () => void) {
    this.#roots = roots;
    this.#onLateAnswer = onLateAnswer;
  }

  /** Makes these the only folders held. */
  async sync(cwds: Set<string>): Promise<void> {
    for (const cwd of this.names.keys()) if (!cwds.has(cwd)) this.names.delete(cwd);
    const fresh = [...cwds].filter((cwd) => !this.names.has(cwd));
    if (fresh.length === 0) return;

    let late = false;
    const answers = new Map<string, Promise<Repository | undefined>>();
    const lookups = fresh.map(async (cwd) => {
      const worktree = claudeWorktreeOf(cwd);
      this.names.set(cwd, nameProject(cwd, this.#roots, worktree));
      if (worktree || isNetworkPath(cwd) || !isAbsolute(cwd)) return;
      const repository = await this.#findRepository(cwd, answers);
      // A home that is kept in git would otherwise swallow every project under it.
      if (!repository || this.#roots.includes(repository.path)) return;
      this.names.set(cwd, nameProject(cwd, this.#roots, repository));
      if (late) this.#onLateAnswer();
    });
    await Promise.race([Promise.all(lookups), sleep(PATIENCE, undefined, { ref: false })]);
    late = true;
  }

  #findRepository(dir: string, answers: Map<string, Promise<Repository | undefined>>) {
    const above = () =>
      dirname(dir) === dir ? undefined : this.#findRepository(dirname(dir), answers);
    const answer: Promise<Repository | undefined> =
      answers.get(dir) ?? repositoryAt(dir).catch(above);
    answers.set(dir, answer);
    return answer;
  }
}

export async function isInRepository(dir: string): Promise<boolean> {
  const above = () => dirname(dir) !== dir && isInRepository(dirname(dir));
  return repositoryAt(dir).then(Boolean, above);
}

/** Rejects if the folder has no `.git`. */
async function repositoryAt(dir: string): Promise<Repository> {
  const git = join(dir, '.git');
  const found = await stat(git);
  if (!found.isFile() || found.size > 4096) return { path: dir };
  const main = LINKED_WORKTREE.exec((await readFile(git, 'utf8')).trim())?.[1];
  if (!main) return { path: dir };
  return { path: resolve(dir, main), worktree: basename(dir) };
}
