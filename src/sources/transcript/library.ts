import { join, sep } from 'node:path';
import { printable } from '../../core/clean.ts';
import type { Thread, TranscriptFile } from '../../core/facts.ts';
import { DAY, OLD_AFTER, QUIET_AFTER } from '../../core/thresholds.ts';
import { listFolder, mayBeFolder, statOf } from '../files.ts';
import type { TranscriptRoot } from '../places.ts';
import { Companions } from './companions.ts';
import { Follower } from './follower.ts';
import { isWorthHelp, readWithHelp } from './helper.ts';

const EXTENSION = '.jsonl';

interface Held {
  id: string;
  follower: Follower;
  companions?: Companions;
  /** `startFolder`'s answer, and the `cwd` it was for. */
  start?: { of?: string; cwd?: string };
}

/** The transcripts under one `projects` folder. Old ones cost a `stat` and are not held. */
export class Library {
  readonly root: TranscriptRoot;
  #projectDirs: string[] = [];
  readonly #held = new Map<string, Held>();
  #wanted: ReadonlySet<string>;
  #all: boolean;

  constructor(root: TranscriptRoot, wanted: ReadonlySet<string> = new Set(), all = false) {
    this.root = root;
    this.#wanted = wanted;
    this.#all = all;
  }

  get tasksDir(): string {
    return join(this.root.profile.dir, 'tasks');
  }

  get followers(): Follower[] {
    return [...this.#held.values()].map(({ follower }) => follower);
  }

  get folders(): string[] {
    const beside = [...this.#held.values()].flatMap(({ companions }) => companions?.folders ?? []);
    return [...this.#projectDirs, ...beside];
  }

  scan(wanted: ReadonlySet<string>, all: boolean): void {
    const paths = new Set(this.#list(wanted, all));
    for (const path of this.#held.keys()) if (!paths.has(path)) this.#held.delete(path);
    for (const path of paths) this.visit(path);
  }

  /** A first scan, which may share the work with a thread that runs `script`. */
  async scanWithHelp(script: string, wanted: ReadonlySet<string>, all: boolean): Promise<void> {
    const paths = this.#list(wanted, all);
    const visit = (path: string) => this.visit(path);
    if (!isWorthHelp(paths)) return paths.forEach(visit);
    const errand = { root: this.root, wanted, all, paths };
    for (const read of await readWithHelp(script, errand, visit)) this.visit(read.path, read);
  }

  #list(wanted: ReadonlySet<string>, all: boolean): string[] {
    this.#wanted = wanted;
    this.#all = all;
    this.#projectDirs = this.#listProjectDirs();
    return transcriptsIn([this.root.dir, ...this.#projectDirs]);
  }

  /** Sessions that are running or marked are held however old their files are. */
  want(wanted: ReadonlySet<string>): void {
    const added = [...wanted].filter((id) => !this.#wanted.has(id));
    this.#wanted = wanted;
    for (const id of added) {
      for (const dir of this.#projectDirs) this.visit(dir + sep + id + EXTENSION);
    }
  }

  /** `names` lead from the root to what changed. */
  notice([project, name]: string[]): void {
    const dir = join(this.root.dir, project ?? '');
    if (project === undefined) this.scan(this.#wanted, this.#all);
    else if (project.endsWith(EXTENSION)) this.visit(dir);
    else if (name === undefined) this.#scanProject(dir);
    // Whatever happens in a session's own folder is that session's news.
    else this.visit(join(dir, name.endsWith(EXTENSION) ? name : name + EXTENSION));
  }

  #scanProject(dir: string): void {
    this.#projectDirs = this.#projectDirs.filter((other) => other !== dir);
    if (statOf(dir)?.isDirectory()) this.#projectDirs.push(dir);
    const held = [...this.#held.keys()].filter((path) => path.startsWith(dir + sep));
    for (const path of new Set([...held, ...transcriptsIn([dir])])) this.visit(path);
  }

  noticeTasks([id]: string[]): void {
    for (const held of this.#held.values())
      if (held.id === (id ?? held.id)) held.companions?.scan();
  }

  get files(): TranscriptFile[] {
    const { profile, registered } = this.root;
    const strays = new Map<string | undefined, Thread[]>();
    const sessions: Held[] = [];
    for (const held of this.#held.values()) {
      const { recordedId, side, lastAt } = held.follower.transcript;
      const { isAgent, isWarmUp } = held.follower;
      // Old versions keep a subagent's file beside its session's.
      if (isAgent && !isWarmUp) strays.set(recordedId, [...(strays.get(recordedId) ?? []), side]);
      if (!isAgent && lastAt > 0) sessions.push(held);
    }
    return sessions.map((held) => {
      const { id, follower, companions } = held;
      const { path, transcript } = follower;
      if (held.start?.of !== transcript.cwd)
        held.start = { of: transcript.cwd, cwd: startFolder(follower) };
      const subagents = [...(companions?.subagents ?? []), ...(strays.get(id) ?? [])];
      return {
        id,
        profile,
        registered,
        path,
        cwd: held.start?.cwd,
        bornAt: follower.bornAt,
        transcript,
        subagents,
        tasks: companions?.tasks,
      };
    });
  }

  #listProjectDirs(): string[] {
    return listFolder(this.root.dir)
      .filter((entry) => mayBeFolder(entry) && !entry.name.endsWith(EXTENSION))
      .map(({ name }) => join(this.root.dir, name));
  }

  /** Holds a file, or lets it go, as it now deserves. `read` is a reading already made of it. */
  visit(path: string, read?: Follower): void {
    const id = path.slice(path.lastIndexOf(sep) + 1, -EXTENSION.length);
    const stat = statOf(path);
    const age = Date.now() - (stat?.mtimeMs ?? 0);
    const wanted = this.#wanted.has(id);
    const isAgent = id.startsWith('agent-');
    const matters = isAgent ? age < DAY : wanted || this.#all || age < OLD_AFTER;
    if (!stat?.isFile() || !matters) return void this.#held.delete(path);

    const held = this.#held.get(path) ?? {
      id: printable(id),
      follower: read ?? new Follower(path),
    };
    this.#held.set(path, held);
    held.follower.catchUp(stat, !wanted && age > QUIET_AFTER);
    if (isAgent || !(wanted || age < DAY)) held.companions = undefined;
    else
      held.companions ??= new Companions(path.slice(0, -EXTENSION.length), join(this.tasksDir, id));
    held.companions?.scan();
  }
}

function transcriptsIn(dirs: string[]): string[] {
  const paths: string[] = [];
  for (const dir of dirs) {
    for (const { name } of listFolder(dir)) {
      if (name.endsWith(EXTENSION)) paths.push(dir + sep + name);
    }
  }
  return paths;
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
