import { join, relative } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { DAY, OLD_AFTER, QUIET_AFTER } from '../../../core/thresholds.ts';
import { statOf } from '../../../system/files.ts';
import { type TranscriptRoot, tasksDirOf } from '../files/places.ts';
import { HeldTranscripts } from './held.ts';
import { type InUse, transcriptsInUse } from './in-use.ts';
import { EXTENSION, findTranscripts, idOf, projectDirsIn, transcriptsIn } from './layout.ts';
import { TranscriptTail } from './tail.ts';
import { type Part, TrackedTranscript } from './tracked.ts';

/** How many files a patrol looks at besides those in use. */
const PATROL_SHARE = 100;
/** How long a hub's scan runs before it lets requests be answered, in milliseconds. */
const STRETCH = 4;

/** The transcripts under one `projects` folder. Old ones cost a `stat` and are not held. */
export class TranscriptIndex {
  readonly root: TranscriptRoot;
  readonly held = new HeldTranscripts();
  /** The root and each project's folder, with when it had last been written to as it was listed. */
  readonly #dirs = new Map<string, number | undefined>();
  #dirList?: string[];
  #wanted: ReadonlySet<string> = new Set();
  #all = false;
  #sweep?: Iterator<string>;

  constructor(root: TranscriptRoot) {
    this.root = root;
  }

  get tasksDir(): string {
    return tasksDirOf(this.root.profile);
  }

  get folders(): string[] {
    this.#dirList ??= [...this.#dirs.keys()];
    return this.#dirList.concat(this.held.folders);
  }

  /** Comes before a scan, so that the folders can be watched from before their files are read. */
  listFolders(): void {
    this.#dirs.clear();
    this.#dirList = undefined;
    for (const dir of [this.root.dir, ...projectDirsIn(this.root.dir)]) this.#noteFolder(dir);
  }

  /** Looks at every file. With `yields`, other work goes on meanwhile. */
  async scan(wanted: ReadonlySet<string>, all: boolean, yields: boolean): Promise<void> {
    [this.#wanted, this.#all] = [wanted, all];
    let restedAt = performance.now();
    for (const dir of new Set([...this.#dirs.keys(), ...this.held.dirs])) {
      for (const path of this.#pathsIn(dir)) {
        this.visit(path);
        if (!yields || performance.now() - restedAt < STRETCH) continue;
        await breathe();
        restedAt = performance.now();
      }
    }
  }

  /** In place of a scan, at a cost that doesn't grow with history. */
  scanInUse(sessions: InUse[], wanted: ReadonlySet<string>): void {
    this.#wanted = wanted;
    for (const path of transcriptsInUse(this.root, sessions)) this.visit(path);
  }

  /**
   * Looks for changes whose events were lost, at a cost that doesn't grow with history: in folders
   * that were written to, in sessions that are in use, and in the next share of all the others.
   */
  patrol(wanted: ReadonlySet<string>): void {
    this.want(wanted);
    for (const [dir, writtenAt] of [...this.#dirs]) {
      if (statOf(dir)?.mtimeMs !== writtenAt) this.notice([relative(this.root.dir, dir)]);
    }
    const quietSince = Date.now() - QUIET_AFTER;
    for (const { id, tail } of this.held.all) {
      const { unreadable, transcript, path } = tail;
      if (wanted.has(id) || unreadable || transcript.lastAt > quietSince) this.visit(path);
    }
    this.#sweep ??= this.#everyTranscript();
    for (let left = PATROL_SHARE; left > 0 && this.#sweep; left -= 1) {
      const { done, value: path } = this.#sweep.next();
      if (done) this.#sweep = undefined;
      else this.visit(path);
    }
  }

  /** Sessions that are running or marked are held however old their files are. */
  want(wanted: ReadonlySet<string>): void {
    const added = [...wanted].filter((id) => !this.#wanted.has(id));
    this.#wanted = wanted;
    if (added.length === 0) return;
    const unheld = added.filter((id) => this.held.pathsOf(id).length === 0);
    const held = added.flatMap((id) => this.held.pathsOf(id));
    for (const path of [...held, ...findTranscripts([...this.#dirs.keys()], unheld)])
      this.visit(path);
  }

  /** `names` lead from the root to what changed. */
  notice([project = '', name, ...inside]: string[]): void {
    const dir = join(this.root.dir, project);
    if (!project) this.#scanRoot();
    else if (project.endsWith(EXTENSION)) this.visit(dir);
    else if (name === undefined) this.#scanFolder(dir);
    else if (name.endsWith(EXTENSION)) this.visit(join(dir, name), 'own');
    // A change in a session's own folder is a change to that session.
    else this.visit(join(dir, name + EXTENSION), { changed: join(dir, name, ...inside) });
  }

  noticeTasks([id]: string[]): void {
    const paths = id ? this.held.pathsOf(id) : this.held.all.map(({ tail }) => tail.path);
    for (const path of paths) this.visit(path, 'tasks');
  }

  /** Tracks a file that is recent or wanted, and drops one that no longer is. */
  visit(path: string, part?: Part): void {
    const id = idOf(path);
    const stat = statOf(path);
    const age = Date.now() - (stat?.mtimeMs ?? 0);
    const wanted = this.#wanted.has(id);
    const matters = id.startsWith('agent-') ? age < DAY : wanted || this.#all || age < OLD_AFTER;
    if (stat?.isFile() && matters) {
      const tracked =
        this.held.get(path) ?? new TrackedTranscript(new TranscriptTail(path), this.root);
      if (tracked.catchUp(stat, wanted, part)) this.held.put(tracked);
    } else this.held.delete(path);
  }

  async lookBack(goesOn: () => boolean): Promise<void> {
    for (const tracked of [...this.held.withUnreadPast]) {
      const isHeld = () => this.held.get(tracked.tail.path) === tracked;
      if (goesOn() && (await tracked.lookBack()) && isHeld()) this.held.put(tracked);
    }
  }

  /** Only the project folders that have come or gone are looked into. */
  #scanRoot(): void {
    const before = new Set(this.#dirs.keys());
    const now = new Set(projectDirsIn(this.root.dir));
    for (const dir of new Set([this.root.dir, ...before, ...now])) {
      if (!before.has(dir) || !now.has(dir)) this.#scanFolder(dir);
    }
  }

  #scanFolder(dir: string): void {
    this.#noteFolder(dir);
    for (const path of this.#pathsIn(dir)) this.visit(path);
  }

  #pathsIn = (dir: string) => new Set([...this.held.pathsIn(dir), ...transcriptsIn(dir)]);

  #noteFolder(dir: string): void {
    const [stat, count] = [statOf(dir), this.#dirs.size];
    if (stat?.isDirectory()) this.#dirs.set(dir, stat.mtimeMs);
    else this.#dirs.delete(dir);
    if (this.#dirs.size !== count) this.#dirList = undefined;
  }

  /** Lists a folder only on coming to it, so that the names of old sessions are not kept. */
  *#everyTranscript(): Iterator<string> {
    for (const dir of [...this.#dirs.keys()]) yield* transcriptsIn(dir);
  }
}
