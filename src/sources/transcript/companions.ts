import { join } from 'node:path';
import { clean } from '../../core/clean.ts';
import type { Thread } from '../../core/facts.ts';
import type { Tasks } from '../../core/session.ts';
import { DAY } from '../../core/thresholds.ts';
import { listFolder, mayBeFolder, statOf } from '../files.ts';
import { JsonFiles } from '../json-files.ts';
import { AGENT_FILE, Follower } from './follower.ts';
import { type Json, object, text } from './json.ts';
import { tasksOf } from './messages.ts';

/** Claude Code's own errands, which run after a turn and are no work of the session's. */
export const ERRAND = /^agent-a(prompt_suggestion|compact|side_question)-/;
/** A workflow's agents are in `subagents/workflows/<run>/`. */
const DEEPEST = 2;

/** The subagents and the task list of a session that may be running. */
export class Companions {
  folders: string[] = [];
  readonly #sessionDir: string;
  readonly #tasksDir: string;
  #subagents = new Map<string, Follower>();
  readonly #finished = new JsonFiles((json) => object(json).finished === true);
  readonly #tasks = new JsonFiles<Json>((json) => {
    const { status, subject } = object(json);
    return { status, subject: clean(text(subject) ?? '') };
  });

  constructor(sessionDir: string, tasksDir: string) {
    this.#sessionDir = sessionDir;
    this.#tasksDir = tasksDir;
  }

  scan(): void {
    this.folders = [];
    const before = this.#subagents;
    this.#subagents = new Map();
    if (statOf(this.#sessionDir)) {
      this.folders.push(this.#sessionDir);
      this.#scanSubagents(join(this.#sessionDir, 'subagents'), before, 0);
    }
    const hasTasks = statOf(this.#tasksDir) !== undefined;
    if (hasTasks) this.folders.push(this.#tasksDir);
    const tasks = (hasTasks ? listFolder(this.#tasksDir) : []).map(({ name }) => name);
    const paths = tasks
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => join(this.#tasksDir, name));
    this.#tasks.sync(paths);
  }

  /** Differs whenever a scan has found a change. */
  get stamp(): string {
    const subagents = [...this.#subagents].map(([path, { revision }]) => `${path} ${revision}`);
    return `${this.#tasks.revision} ${this.folders} ${subagents}`;
  }

  get subagents(): Thread[] {
    return [...this.#subagents.values()]
      .filter(({ isWarmUp }) => !isWarmUp)
      .map(({ transcript: { main, side } }) => (side.at > main.at ? side : main));
  }

  get tasks(): Tasks | undefined {
    return tasksOf(this.#tasks.values) ?? undefined;
  }

  #scanSubagents(dir: string, before: Map<string, Follower>, depth: number): void {
    if (!statOf(dir)) return;
    this.folders.push(dir);
    for (const entry of listFolder(dir)) {
      const path = join(dir, entry.name);
      if (mayBeFolder(entry) && depth < DEEPEST) this.#scanSubagents(path, before, depth + 1);
      const stat =
        AGENT_FILE.test(entry.name) && !ERRAND.test(entry.name) ? statOf(path) : undefined;
      if (!stat?.isFile() || (stat.mtimeMs < Date.now() - DAY && !before.has(path))) continue;
      if (this.#finished.read(path.replace(/\.jsonl$/, '.meta.json'))) continue;
      const follower = before.get(path) ?? new Follower(path);
      follower.catchUp(stat);
      this.#subagents.set(path, follower);
    }
  }
}
