import type { Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { printable } from '../../core/clean.ts';
import type { Thread, TranscriptFile } from '../../core/facts.ts';
import { DAY, QUIET_AFTER } from '../../core/thresholds.ts';
import { type TranscriptRoot, tasksDirOf } from '../places.ts';
import { Companions } from './companions.ts';
import type { Follower } from './follower.ts';
import { EXTENSION, idOf } from './layout.ts';

/** One transcript that a library holds, with its subagents and tasks while it may be running. */
export class Holding {
  readonly id: string;
  readonly follower: Follower;
  readonly #root: TranscriptRoot;
  #companions?: Companions;
  #stamp = '';
  #file?: TranscriptFile;

  constructor(follower: Follower, root: TranscriptRoot) {
    this.id = printable(idOf(follower.path));
    this.follower = follower;
    this.#root = root;
  }

  get folders(): string[] | undefined {
    return this.#companions?.folders;
  }

  /** True if anything has changed, as for `lookBack`. */
  catchUp(stat: Stats, isWanted: boolean): boolean {
    const { path, isAgent } = this.follower;
    const age = Date.now() - stat.mtimeMs;
    this.follower.catchUp(stat, !isWanted && age > QUIET_AFTER);
    if (isAgent || !(isWanted || age < DAY)) this.#companions = undefined;
    else {
      const tasksDir = join(tasksDirOf(this.#root.profile), idOf(path));
      this.#companions ??= new Companions(path.slice(0, -EXTENSION.length), tasksDir);
    }
    this.#companions?.scan();
    return this.#hasChanged();
  }

  async lookBack(): Promise<boolean> {
    // A file that has gone meanwhile has no title to give.
    await this.follower.lookBack().catch(() => {});
    return this.#hasChanged();
  }

  /** The same object until something changes, which is how the board knows to keep its row. */
  fileWith(strays?: Thread[]): TranscriptFile {
    const { follower } = this;
    this.#file ??= {
      id: this.id,
      profile: this.#root.profile,
      registered: this.#root.registered,
      path: follower.path,
      cwd: startFolder(follower),
      bornAt: follower.bornAt,
      transcript: follower.transcript,
      subagents: this.#companions?.subagents ?? [],
      tasks: this.#companions?.tasks,
    };
    return strays ? { ...this.#file, subagents: [...this.#file.subagents, ...strays] } : this.#file;
  }

  #hasChanged(): boolean {
    const before = this.#stamp;
    this.#stamp = `${this.follower.revision} ${this.#companions?.stamp}`;
    if (this.#stamp === before) return false;
    this.#file = undefined;
    return true;
  }
}

/**
 * Records follow the shell as it moves about, but a session resumes only from where it started.
 * The transcript's folder is named after that place, which picks it out among `cwd`'s parents.
 */
function startFolder({ path, transcript: { cwd } }: Follower): string | undefined {
  const name = path.split(sep).at(-2) ?? '';
  if (!cwd || !/[\\/]/.test(cwd.charAt(name.length))) return cwd;
  const start = cwd.slice(0, name.length);
  return start.replace(/[^a-zA-Z0-9]/g, '-') === name ? start : cwd;
}
