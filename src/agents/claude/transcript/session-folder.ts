import { basename, dirname, join } from 'node:path';
import { same } from '../../../core/board/changes.ts';
import { KeyedList } from '../../../core/incremental/keyed-list.ts';
import { clean } from '../../../core/redact/clean.ts';
import type { Tasks } from '../../../core/session/session.ts';
import { DAY } from '../../../core/thresholds.ts';
import { listFolder, statOf } from '../../../system/files.ts';
import { JsonFiles } from '../../../system/json-files.ts';
import { type Json, object, text } from '../../../system/json-lines/json.ts';
import type { Thread } from '../facts.ts';
import { AGENT_FILE, EXTENSION, INTERNAL_AGENT, subagentsIn } from './layout.ts';
import { tasksOf } from './messages.ts';
import { TranscriptTail } from './tail.ts';

/** The subagents and the task list of a session that may be running. */
export class SessionFolder {
  readonly #sessionDir: string;
  readonly #tasksDir: string;
  readonly #subagents = new Map<string, TranscriptTail>();
  readonly #threads = new KeyedList<Thread>();
  #subagentFolders: string[] = [];
  #hasTasks = false;
  #revision = 0;
  readonly #finished = new JsonFiles((json) => object(json).finished === true);
  readonly #tasks = new JsonFiles<Json>((json) => {
    const { status, subject } = object(json);
    return { status, subject: clean(text(subject) ?? '') };
  });

  constructor(sessionDir: string, tasksDir: string) {
    this.#sessionDir = sessionDir;
    this.#tasksDir = tasksDir;
    this.scan();
  }

  get folders(): string[] {
    return this.#hasTasks ? [...this.#subagentFolders, this.#tasksDir] : this.#subagentFolders;
  }

  /** Goes up whenever a change is found. */
  get revision(): number {
    return this.#revision + this.#tasks.revision;
  }

  scan(): void {
    const found = statOf(this.#sessionDir) && subagentsIn(this.#sessionDir);
    const { folders = [], transcripts = [] } = found ?? {};
    if (!same(folders, this.#subagentFolders)) this.#revision += 1;
    this.#subagentFolders = folders;
    for (const path of new Set([...this.#subagents.keys(), ...transcripts])) this.#follow(path);
    this.scanTasks();
  }

  /** A change to one subagent's files costs a look at that one alone. */
  notice(changed: string): void {
    const path = changed.replace(/\.meta\.json$/, EXTENSION);
    const isSubagent =
      AGENT_FILE.test(basename(path)) && this.#subagentFolders.includes(dirname(path));
    if (isSubagent) this.#follow(path);
    else this.scan();
  }

  scanTasks(): void {
    const hasTasks = statOf(this.#tasksDir) !== undefined;
    if (hasTasks !== this.#hasTasks) this.#revision += 1;
    this.#hasTasks = hasTasks;
    const paths = (hasTasks ? listFolder(this.#tasksDir) : [])
      .filter(({ name }) => /^\d+\.json$/.test(name))
      .map(({ name }) => join(this.#tasksDir, name));
    this.#tasks.sync(paths);
  }

  get subagents(): Thread[] {
    return this.#threads.list;
  }

  get tasks(): Tasks | undefined {
    return tasksOf(this.#tasks.values);
  }

  #follow(path: string): void {
    const known = this.#subagents.get(path);
    const stat = INTERNAL_AGENT.test(basename(path)) ? undefined : statOf(path);
    const isOver =
      !stat?.isFile() ||
      (stat.mtimeMs < Date.now() - DAY && !known) ||
      this.#finished.read(`${path.slice(0, -EXTENSION.length)}.meta.json`);
    if (!stat || isOver) {
      this.#threads.delete(path);
      if (this.#subagents.delete(path)) this.#revision += 1;
      return;
    }
    const tail = known ?? new TranscriptTail(path);
    const { revision } = tail;
    tail.catchUp(stat);
    this.#subagents.set(path, tail);
    if (tail.revision === revision) return;
    this.#revision += 1;
    const { main, side } = tail.transcript;
    if (tail.isWarmUp) this.#threads.delete(path);
    else this.#threads.set(path, side.at > main.at ? side : main);
  }
}
