import { sep } from 'node:path';
import type { Entry, Facts, ProcessCheck } from '../core/facts.ts';
import type { Folder } from '../core/session.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import { Desktop } from './desktop.ts';
import { isFolder } from './files.ts';
import { Jobs } from './jobs.ts';
import { findPlaces, type Places, type Whereabouts } from './places.ts';
import { type ListStartTimes, Processes } from './processes.ts';
import { ProfileFiles } from './profile-files.ts';
import { Projects } from './projects.ts';
import { Registry } from './registry.ts';
import type { Source, Wanted } from './source.ts';
import { Library } from './transcript/library.ts';
import { Watcher } from './watcher.ts';
import { type ReadCommandLine, Workers } from './workers.ts';

/** File events can be lost. Where folders can't be watched at all, the rescan is all there is. */
const RESCAN_EVERY = { watched: MINUTE, unwatched: 5 * SECOND };

/** Claude's files on this machine. They are only ever opened for reading. */
export class Disk implements Source {
  readonly #where: Whereabouts;
  readonly #platform: string;
  readonly #processes: Processes;
  readonly #workers: Workers;
  readonly #projects: Projects;
  #readers: Readers;
  #watcher?: Watcher;
  #onChange = () => {};
  readonly #changed = new Set<string>();
  #scannedAt = Number.NEGATIVE_INFINITY;
  #lastChecks = '';
  #aliveAt = new Map<number, number | undefined>();
  #lookingBack = false;

  constructor(
    where: Whereabouts,
    ps: { listStartTimes: ListStartTimes; readCommandLine: ReadCommandLine },
    platform: string = process.platform,
  ) {
    this.#where = where;
    this.#platform = platform;
    this.#processes = new Processes(platform, ps.listStartTimes);
    this.#workers = new Workers(ps.readCommandLine);
    this.#projects = new Projects(where.roots, () => this.#onChange());
    this.#readers = readersFor(findPlaces(where));
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    const wholeTrees = this.#platform === 'darwin' || this.#platform === 'win32';
    this.#watcher = new Watcher(wholeTrees, (path) => {
      this.#changed.add(path);
      onChange();
    });
  }

  async poll(): Promise<boolean> {
    if (this.#relocate() || this.#rescanIsDue()) return true;
    const last = this.#lastChecks;
    await this.#checkEntries();
    return this.#readProfileFiles() || this.#lastChecks !== last || this.#changed.size > 0;
  }

  async read({ ids = [], all = false, afresh = false, helper }: Wanted = {}): Promise<Facts> {
    if (afresh && !this.#relocate()) this.#scannedAt = Number.NEGATIVE_INFINITY;
    this.#readProfileFiles();
    if (helper) await this.#scanWithHelp(helper, [...ids], all);
    else this.#catchUp([...ids], all);
    const { places, folders, registries, jobs, desktops, libraries, extras } = this.#readers;
    const entries = await this.#workers.identify(await this.#checkEntries());
    const found = {
      jobs: jobs.flatMap(({ files }) => files.values),
      records: desktops.flatMap(({ records }) => records),
      transcripts: libraries.flatMap(({ files }) => files),
    };
    const inUse = found.records.filter(({ archived }) => !archived);
    const located = [...entries, ...found.jobs, ...inUse, ...found.transcripts];
    await this.#projects.sync(new Set(located.flatMap(({ cwd }) => cwd ?? [])));
    if (this.#watcher) void this.#lookBack();

    const followers = libraries.flatMap((library) => library.followers);
    const broken = sum([...registries, ...jobs, ...desktops], ({ files }) => files.broken);
    return {
      ...found,
      entries,
      folders,
      profiles: places.profiles,
      projects: this.#projects.names,
      usage: extras.flatMap(({ usage = [] }) => usage),
      compactWindows: new Map(extras.map(({ dir, compactWindows }) => [dir, compactWindows])),
      prChecks: new Map(extras.flatMap(({ pullRequests = [] }) => pullRequests)),
      unreadableFiles: broken + sum(followers, ({ unreadable }) => Number(unreadable)),
      skippedLines: sum(followers, ({ skippedLines }) => skippedLines),
      unknownRecords: sum(followers, ({ unknownRecords }) => unknownRecords),
      unwatchedFolders: this.#watcher?.refused ?? 0,
    };
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }

  async #scanWithHelp(script: string, marked: string[], all: boolean): Promise<void> {
    const { registries, jobs, desktops, libraries } = this.#readers;
    for (const reader of [...registries, ...jobs, ...desktops]) reader.scan();
    for (const library of libraries) await library.scanWithHelp(script, this.#wanted(marked), all);
  }

  #catchUp(marked: string[], all: boolean): void {
    const { registries, jobs, desktops, libraries } = this.#readers;
    if (this.#rescanIsDue()) {
      this.#processes.forget();
      this.#watcher?.retry();
      for (const reader of [...registries, ...jobs, ...desktops]) reader.scan();
      for (const library of libraries) library.scan(this.#wanted(marked), all);
      this.#scannedAt = performance.now();
    }
    do {
      const paths = [...this.#changed];
      this.#changed.clear();
      for (const path of paths) this.#notice(path);
      for (const library of libraries) library.want(this.#wanted(marked));
      for (const dir of this.#cover()) this.#changed.add(dir);
    } while (this.#changed.size > 0);
  }

  #notice(path: string): void {
    const { registries, jobs, desktops, libraries } = this.#readers;
    const under = (dir: string, tell: (names: string[]) => void) => {
      if (path === dir) tell([]);
      else if (path.startsWith(dir + sep)) tell(path.slice(dir.length + 1).split(sep));
    };
    for (const registry of registries) under(registry.dir, () => registry.scan());
    for (const reader of [...jobs, ...desktops]) under(reader.dir, (names) => reader.notice(names));
    for (const library of libraries) {
      under(library.root.dir, (names) => library.notice(names));
      under(library.tasksDir, (names) => library.noticeTasks(names));
    }
  }

  #cover(): string[] {
    const { folders, jobs, desktops, libraries } = this.#readers;
    const roots = [
      ...folders.map(({ path }) => path),
      ...libraries.map(({ tasksDir }) => tasksDir),
    ];
    return (
      this.#watcher?.cover(
        roots,
        [...jobs, ...desktops, ...libraries].flatMap((r) => r.folders),
      ) ?? []
    );
  }

  #wanted(marked: string[]): Set<string> {
    const { registries, jobs } = this.#readers;
    const named = [...registries, ...jobs].flatMap(({ files }) =>
      files.values.map((v) => v.sessionId),
    );
    return new Set([...marked, ...named]);
  }

  async #checkEntries(): Promise<Entry[]> {
    const entries = this.#readers.registries.flatMap(({ files }) => files.values);
    const checks: ProcessCheck[] = await this.#processes.check(entries);
    this.#lastChecks = checks.join();
    const checked = entries.map((entry, index) => {
      const process = checks[index] ?? 'unchecked';
      const aliveAt = process === 'alive' ? Date.now() : this.#aliveAt.get(entry.pid);
      return { ...entry, process, aliveAt };
    });
    this.#aliveAt = new Map(checked.map(({ pid, aliveAt }) => [pid, aliveAt]));
    return checked;
  }

  #readProfileFiles(): boolean {
    return this.#readers.extras.filter((files) => files.read()).length > 0;
  }

  #rescanIsDue(): boolean {
    const every = RESCAN_EVERY[this.#watcher?.refused ? 'unwatched' : 'watched'];
    return performance.now() - this.#scannedAt >= every;
  }

  /** Starts afresh if a profile or one of its folders has appeared or gone. */
  #relocate(): boolean {
    const readers = readersFor(findPlaces(this.#where));
    if (JSON.stringify(readers.folders) === JSON.stringify(this.#readers.folders)) return false;
    this.#readers = readers;
    this.#scannedAt = Number.NEGATIVE_INFINITY;
    return true;
  }

  async #lookBack(): Promise<void> {
    if (this.#lookingBack) return;
    const followers = this.#readers.libraries.flatMap((library) => library.followers);
    const pending = followers.filter((follower) => follower.hasUnreadPast);
    if (pending.length === 0) return;
    this.#lookingBack = true;
    // A file that has gone meanwhile has no title to give.
    for (const follower of pending) if (this.#watcher) await follower.lookBack().catch(() => {});
    this.#lookingBack = false;
    this.#onChange();
  }
}

type Readers = ReturnType<typeof readersFor>;

function readersFor(places: Places) {
  const registries = places.profiles.map((profile) => new Registry(profile));
  const jobs = places.profiles.map((profile) => new Jobs(profile));
  const desktops = places.desktopDirs.map((dir) => new Desktop(dir));
  const libraries = places.transcriptRoots.map((root) => new Library(root));
  const listed = (kind: Folder['kind'], readers: { dir: string }[]) =>
    readers.map(({ dir }) => ({ kind, path: dir, found: isFolder(dir) }));
  const folders = [
    ...listed('registry', registries),
    ...listed('transcripts', places.transcriptRoots),
    ...listed('jobs', jobs),
    ...listed('desktop', desktops),
  ];
  const extras = places.profiles.map((profile) => new ProfileFiles(profile));
  return { places, folders, registries, jobs, desktops, libraries, extras };
}

function sum<Item>(items: Item[], countIn: (item: Item) => number): number {
  return items.reduce((total, item) => total + countIn(item), 0);
}
