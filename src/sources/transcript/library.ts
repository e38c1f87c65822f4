import { join, relative, sep } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Thread, TranscriptFile } from '../../core/facts.ts';
import { DAY, OLD_AFTER, QUIET_AFTER } from '../../core/thresholds.ts';
import { statOf } from '../files.ts';
import { type TranscriptRoot, tasksDirOf } from '../places.ts';
import { Follower } from './follower.ts';
import { readWithHelp } from './helper.ts';
import { Holding } from './holding.ts';
import { EXTENSION, idOf, projectDirsIn, transcriptsIn } from './layout.ts';

/** How many files a patrol looks at besides those in use. */
const PATROL_SHARE = 100;

/** The transcripts under one `projects` folder. Old ones cost a `stat` and are not held. */
export class Library {
  readonly root: TranscriptRoot;
  /** Goes up whenever a change is found. */
  revision = 0;
  /** The root and each project's folder, with when it had last been written to as it was listed. */
  readonly #dirs = new Map<string, number | undefined>();
  readonly #held = new Map<string, Holding>();
  #wanted: ReadonlySet<string>;
  #all: boolean;
  #beat?: Iterator<string>;

  constructor(root: TranscriptRoot, wanted: ReadonlySet<string> = new Set(), all = false) {
    this.root = root;
    this.#wanted = wanted;
    this.#all = all;
  }

  get tasksDir(): string {
    return tasksDirOf(this.root.profile);
  }

  get followers(): Follower[] {
    return [...this.#held.values()].map(({ follower }) => follower);
  }

  get folders(): string[] {
    const folders = [...this.#dirs.keys()];
    for (const holding of this.#held.values()) folders.push(...(holding.folders ?? []));
    return folders;
  }

  get files(): TranscriptFile[] {
    const strays = new Map<string | undefined, Thread[]>();
    const sessions: Holding[] = [];
    for (const holding of this.#held.values()) {
      const { isAgent, isWarmUp, transcript } = holding.follower;
      const { recordedId, side, lastAt } = transcript;
      // Old versions keep a subagent's file beside its session's.
      if (isAgent && !isWarmUp) strays.set(recordedId, [...(strays.get(recordedId) ?? []), side]);
      if (!isAgent && lastAt > 0) sessions.push(holding);
    }
    return sessions.map((holding) => holding.fileWith(strays.get(holding.id)));
  }

  scan(wanted: ReadonlySet<string>, all: boolean): void {
    for (const path of new Set([...this.#held.keys(), ...this.#list(wanted, all)]))
      this.visit(path);
  }

  /** A first scan, shared with another thread. */
  async scanWithHelp(helper: Worker, wanted: ReadonlySet<string>, all: boolean): Promise<void> {
    const errand = { root: this.root, wanted, all, paths: this.#list(wanted, all) };
    for (const copy of await readWithHelp(helper, errand, (path) => this.visit(path))) {
      this.visit(copy.path, Object.assign(new Follower(copy.path), copy));
    }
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
    for (const [path, { id, follower }] of this.#held) {
      const { unreadable, transcript } = follower;
      if (wanted.has(id) || unreadable || transcript.lastAt > quietSince) this.visit(path);
    }
    this.#beat ??= this.#everyTranscript();
    for (let left = PATROL_SHARE; left > 0 && this.#beat; left -= 1) {
      const { done, value: path } = this.#beat.next();
      if (done) this.#beat = undefined;
      else this.visit(path);
    }
  }

  /** Sessions that are running or marked are held however old their files are. */
  want(wanted: ReadonlySet<string>): void {
    const added = [...wanted].filter((id) => !this.#wanted.has(id));
    this.#wanted = wanted;
    for (const id of added) {
      for (const dir of this.#dirs.keys()) this.visit(dir + sep + id + EXTENSION);
    }
  }

  /** `names` lead from the root to what changed. */
  notice([project = '', name]: string[]): void {
    const dir = join(this.root.dir, project);
    if (!project) this.scan(this.#wanted, this.#all);
    else if (project.endsWith(EXTENSION)) this.visit(dir);
    else if (name === undefined) this.#scanProject(dir);
    // Whatever happens in a session's own folder is that session's news.
    else this.visit(join(dir, name.endsWith(EXTENSION) ? name : name + EXTENSION));
  }

  noticeTasks([changed]: string[]): void {
    for (const [path, { id }] of this.#held) if (id === (changed ?? id)) this.visit(path);
  }

  /** Holds a file, or lets it go, as it now deserves. `read` is a reading already made of it. */
  visit(path: string, read?: Follower): void {
    const id = idOf(path);
    const stat = statOf(path);
    const age = Date.now() - (stat?.mtimeMs ?? 0);
    const wanted = this.#wanted.has(id);
    const matters = id.startsWith('agent-') ? age < DAY : wanted || this.#all || age < OLD_AFTER;
    if (stat?.isFile() && matters) {
      const holding = this.#held.get(path) ?? new Holding(read ?? new Follower(path), this.root);
      this.#held.set(path, holding);
      if (holding.catchUp(stat, wanted)) this.revision += 1;
    } else if (this.#held.delete(path)) this.revision += 1;
  }

  async lookBack(goesOn: () => boolean): Promise<void> {
    for (const holding of this.#held.values()) {
      if (!holding.follower.hasUnreadPast || !goesOn()) continue;
      if (await holding.lookBack()) this.revision += 1;
    }
  }

  #list(wanted: ReadonlySet<string>, all: boolean): string[] {
    this.#wanted = wanted;
    this.#all = all;
    this.#dirs.clear();
    return [this.root.dir, ...projectDirsIn(this.root.dir)].flatMap((dir) => this.#listFolder(dir));
  }

  #scanProject(dir: string): void {
    const held = [...this.#held.keys()].filter((path) => path.startsWith(dir + sep));
    for (const path of new Set([...held, ...this.#listFolder(dir)])) this.visit(path);
  }

  #listFolder(dir: string): string[] {
    const stat = statOf(dir);
    if (stat?.isDirectory()) this.#dirs.set(dir, stat.mtimeMs);
    else this.#dirs.delete(dir);
    return transcriptsIn(dir);
  }

  /** Lists a folder only on coming to it, so that the names of old sessions are not kept. */
  *#everyTranscript(): Iterator<string> {
    for (const dir of [...this.#dirs.keys()]) yield* transcriptsIn(dir);
  }
}
