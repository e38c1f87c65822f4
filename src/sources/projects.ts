import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { same } from '../core/changes.ts';
import type { Project } from '../core/facts.ts';
import { claudeWorktreeOf, isNetworkPath, nameProject, type Repository } from '../core/project.ts';

/** A folder on a mapped drive looks like any other, and can take minutes to answer. */
const PATIENCE = 500;
const LINKED_WORKTREE = /^gitdir: *(.+?)(?:[\\/]?\.git|[\\/]\.bare)?[\\/]worktrees[\\/][^\\/]+$/;

type Answers = Map<string, Promise<Repository | undefined>>;

/** Names the project of each working folder. */
export class Projects {
  readonly names = new Map<string, Project>();
  /** Those not yet answered. Asking a hung drive again and again would take all of Node's threads. */
  readonly #asking = new Set<string>();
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
    const answers: Answers = new Map();
    const lookups = fresh.map(async (cwd) => {
      this.names.set(cwd, nameProject(cwd, this.#roots, claudeWorktreeOf(cwd)));
      if ((await this.#rename(cwd, answers)) && late) this.#onLateAnswer();
    });
    await Promise.race([Promise.all(lookups), sleep(PATIENCE, undefined, { ref: false })]);
    late = true;
  }

  /** A running session may have made its folder a repository. */
  recheck(cwds: string[]): void {
    const answers: Answers = new Map();
    for (const cwd of new Set(cwds)) {
      void this.#rename(cwd, answers).then((isNews) => isNews && this.#onLateAnswer());
    }
  }

  /** Names a folder after its repository. True if that is another name than it had. */
  async #rename(cwd: string, answers: Answers): Promise<boolean> {
    if (!this.names.has(cwd) || this.#asking.has(cwd)) return false;
    if (claudeWorktreeOf(cwd) || isNetworkPath(cwd) || !isAbsolute(cwd)) return false;
    this.#asking.add(cwd);
    const repository = await this.#findRepository(cwd, answers);
    this.#asking.delete(cwd);
    // A home that is kept in git would otherwise swallow every project under it.
    if (!repository || this.#roots.includes(repository.path)) return false;
    const project = nameProject(cwd, this.#roots, repository);
    if (same(project, this.names.get(cwd))) return false;
    this.names.set(cwd, project);
    return true;
  }

  #findRepository(dir: string, answers: Answers) {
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
