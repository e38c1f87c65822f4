import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { same } from '../core/board/changes.ts';
import type { Project } from '../core/session/project.ts';
import {
  claudeWorktreeOf,
  isNetworkPath,
  nameProject,
  type Repository,
} from '../core/session/project.ts';
import * as fs from './guarded-fs/index.ts';

const LINKED_WORKTREE = /^gitdir: *(.+?)(?:[\\/]?\.git|[\\/]\.bare)?[\\/]worktrees[\\/][^\\/]+$/;

type Answers = Map<string, Promise<Repository | undefined>>;

/** Names the project of each working folder. */
export class Projects {
  readonly #names = new Map<string, Project>();
  #copy?: ReadonlyMap<string, Project>;
  /** The folders that gave no answer, which each recheck asks again. */
  readonly #silent = new Set<string>();
  readonly #roots: string[];
  readonly #onLateAnswer: () => void;

  constructor(roots: string[], onLateAnswer: () => void) {
    this.#roots = roots;
    this.#onLateAnswer = onLateAnswer;
  }

  /** By working folder. It is the same map until a name changes. */
  get names(): ReadonlyMap<string, Project> {
    this.#copy ??= new Map(this.#names);
    return this.#copy;
  }

  /** Makes these the only folders held. */
  sync(cwds: Set<string>): Promise<void> {
    for (const cwd of this.#names.keys()) {
      if (!cwds.has(cwd) && this.#names.delete(cwd)) this.#copy = undefined;
    }
    return this.add(cwds);
  }

  async add(cwds: Set<string>): Promise<void> {
    const fresh = [...cwds].filter((cwd) => !this.#names.has(cwd));
    if (fresh.length === 0) return;

    let late = false;
    const answers: Answers = new Map();
    const lookups = fresh.map(async (cwd) => {
      this.#name(cwd, nameProject(cwd, this.#roots, claudeWorktreeOf(cwd)));
      if ((await this.#rename(cwd, answers)) && late) this.#onLateAnswer();
    });
    await fs.forHalfASecond(Promise.all(lookups));
    late = true;
  }

  /** A running session may have made its folder a repository. */
  recheck(cwds: string[]): void {
    const answers: Answers = new Map();
    for (const cwd of new Set([...cwds, ...this.#silent])) {
      void this.#rename(cwd, answers).then((isNews) => isNews && this.#onLateAnswer());
    }
  }

  #name(cwd: string, project: Project): void {
    this.#names.set(cwd, project);
    this.#copy = undefined;
  }

  /** Names a folder after its repository, and returns whether that changed its name. */
  async #rename(cwd: string, answers: Answers): Promise<boolean> {
    this.#silent.delete(cwd);
    if (!this.#names.has(cwd)) return false;
    if (claudeWorktreeOf(cwd) || isNetworkPath(cwd) || !isAbsolute(cwd)) return false;
    const repository = await repositoryOf(cwd, answers).catch(() => void this.#silent.add(cwd));
    // A home that is kept in git would otherwise swallow every project under it.
    if (!repository || this.#roots.includes(repository.path)) return false;
    const project = nameProject(cwd, this.#roots, repository);
    if (same(project, this.#names.get(cwd))) return false;
    this.#name(cwd, project);
    return true;
  }
}

/** The repository that a folder is in. `answers` are shared by the folders looked up together. */
export function repositoryOf(dir: string, answers: Answers = new Map()) {
  const above = () => (dirname(dir) === dir ? undefined : repositoryOf(dirname(dir), answers));
  const answer: Promise<Repository | undefined> =
    answers.get(dir) ?? repositoryAt(dir).then((found) => found ?? above());
  answers.set(dir, answer);
  return answer;
}

async function repositoryAt(dir: string): Promise<Repository | undefined> {
  const git = join(dir, '.git');
  const found = await fs.stat(git);
  if (!found) return undefined;
  const link = found.isFile && found.size <= 4096 ? await fs.readText(git) : undefined;
  const main = LINKED_WORKTREE.exec(link?.trim() ?? '')?.[1];
  return main ? { path: resolve(dir, main), worktree: basename(dir) } : { path: dir };
}
