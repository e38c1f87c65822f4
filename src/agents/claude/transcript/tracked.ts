import type { Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { printable } from '../../../core/redact/clean.ts';
import { DAY, QUIET_AFTER, SECOND } from '../../../core/thresholds.ts';
import type { Thread, TranscriptFile } from '../facts.ts';
import { type TranscriptRoot, tasksDirOf } from '../files/places.ts';
import { EXTENSION, folderNameOf, idOf, sessionIdOf } from './layout.ts';
import { SessionFolder } from './session-folder.ts';
import type { TranscriptTail } from './tail.ts';

/** What is known to have changed: its own file alone, its tasks, or a path in its folder. */
export type Part = 'own' | 'tasks' | { changed: string };

/** One transcript that the index holds, with its subagents and tasks while it may be running. */
export class TrackedTranscript {
  readonly id: string;
  readonly tail: TranscriptTail;
  readonly #root: TranscriptRoot;
  #sessionFolder?: SessionFolder;
  #stamp = '';

  constructor(tail: TranscriptTail, root: TranscriptRoot) {
    this.id = printable(tail.isAgent ? idOf(tail.path) : sessionIdOf(tail.path));
    this.tail = tail;
    this.#root = root;
  }

  get folders(): string[] {
    return this.#sessionFolder?.folders ?? [];
  }

  /** Returns whether anything has changed, as does `lookBack`. */
  catchUp(stat: Stats, isWanted: boolean, part?: Part): boolean {
    const { path, isAgent } = this.tail;
    const age = Date.now() - stat.mtimeMs;
    this.tail.catchUp(stat, !isWanted && age > QUIET_AFTER);
    const folder = this.#sessionFolder;
    if (isAgent || !(isWanted || age < DAY)) this.#sessionFolder = undefined;
    else if (!folder) {
      const tasksDir = join(tasksDirOf(this.#root.profile), idOf(path));
      this.#sessionFolder = new SessionFolder(path.slice(0, -EXTENSION.length), tasksDir);
    } else if (!part) folder.scan();
    else if (part === 'tasks') folder.scanTasks();
    else if (part !== 'own') folder.notice(part.changed);
    return this.#hasChanged();
  }

  async lookBack(): Promise<boolean> {
    // A file that has gone meanwhile has no title to give.
    await this.tail.lookBack().catch(() => {});
    return this.#hasChanged();
  }

  fileWith(strays: Thread[]): TranscriptFile {
    const { tail } = this;
    return {
      id: this.id,
      profile: this.#root.profile,
      registered: this.#root.registered,
      path: tail.path,
      cwd: startFolder(tail),
      bornAt: tail.bornAt,
      closedAt: closedAt(tail),
      transcript: tail.transcript,
      subagents: this.#sessionFolder?.subagents.concat(strays) ?? strays,
      tasks: this.#sessionFolder?.tasks,
    };
  }

  #hasChanged(): boolean {
    const before = this.#stamp;
    this.#stamp = `${this.tail.revision} ${this.#sessionFolder?.revision}`;
    return this.#stamp !== before;
  }
}

/** The record has no date, so the file's stands for it, unless that is only the time of a copy. */
const closedAt = ({ transcript, writtenAt, bornAt }: TranscriptTail) =>
  transcript.isClosed && Math.abs(writtenAt - bornAt) > SECOND / 2 ? writtenAt : undefined;

/**
 * Records follow the shell as it moves about, but a session resumes only from where it started.
 * The transcript's folder is named after that place, which picks it out among `cwd`'s parents.
 */
function startFolder({ path, transcript: { cwd } }: TranscriptTail): string | undefined {
  const name = path.split(sep).at(-2) ?? '';
  if (!cwd || !/[\\/]/.test(cwd.charAt(name.length))) return cwd;
  const start = cwd.slice(0, name.length);
  return folderNameOf(start) === name ? start : cwd;
}
