import { sep } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Facts } from '../core/facts.ts';
import { Desktop } from './desktop.ts';
import { Jobs } from './jobs.ts';
import type { Places } from './places.ts';
import { ProfileFiles } from './profile-files.ts';
import { Registry, type UncheckedEntry } from './registry.ts';
import { Library } from './transcript/library.ts';

type Found = Omit<Facts, 'entries' | 'projects' | 'unwatchedFolders'>;

/** A reader for each of Claude's folders. When to read is for the caller to say. */
export class Readers {
  readonly places: Places;
  /** Sessions to hold however old they are, besides those that run. */
  marked: string[] = [];
  readonly #registries: Registry[];
  readonly #jobs: Jobs[];
  readonly #desktops: Desktop[];
  readonly #libraries: Library[];
  readonly #profileFiles: ProfileFiles[];

  constructor(places: Places) {
    this.places = places;
    this.#registries = places.profiles.map((profile) => new Registry(profile));
    this.#jobs = places.profiles.map((profile) => new Jobs(profile));
    this.#desktops = places.desktopDirs.map((dir) => new Desktop(dir));
    this.#libraries = places.transcriptRoots.map((root) => new Library(root));
    this.#profileFiles = places.profiles.map((profile) => new ProfileFiles(profile));
  }

  get entries(): UncheckedEntry[] {
    return this.#registries.flatMap(({ files }) => files.values);
  }

  get found(): Found {
    const extras = this.#profileFiles;
    const followers = this.#libraries.flatMap((library) => library.followers);
    const broken = sum(this.#ofRecords, ({ files }) => files.broken);
    return {
      folders: this.places.folders,
      profiles: this.places.profiles,
      jobs: this.#jobs.flatMap(({ files }) => files.values),
      records: this.#desktops.flatMap(({ records }) => records),
      transcripts: this.#libraries.flatMap(({ files }) => files),
      usage: extras.flatMap(({ usage = [] }) => usage),
      compactWindows: new Map(extras.map(({ dir, compactWindows }) => [dir, compactWindows])),
      prChecks: new Map(extras.flatMap(({ pullRequests = [] }) => pullRequests)),
      unreadableFiles: broken + sum(followers, ({ unreadable }) => Number(unreadable)),
      skippedLines: sum(followers, ({ skippedLines }) => skippedLines),
      unknownRecords: sum(followers, ({ unknownRecords }) => unknownRecords),
    };
  }

  /** Goes up whenever a reader finds a change. */
  get revision(): number {
    const files = this.#ofRecords.map(({ files }) => files);
    const indexes = this.#desktops.map(({ indexes }) => indexes);
    return sum([...files, ...indexes, ...this.#libraries], ({ revision }) => revision);
  }

  get rootsToWatch(): string[] {
    const roots = this.places.folders.map(({ path }) => path);
    return [...roots, ...this.#libraries.map(({ tasksDir }) => tasksDir)];
  }

  get foldersToWatch(): string[] {
    return [...this.#jobs, ...this.#desktops, ...this.#libraries].flatMap(({ folders }) => folders);
  }

  /** True if any has changed. */
  readProfileFiles(): boolean {
    return this.#profileFiles.filter((files) => files.read()).length > 0;
  }

  /** No event says that a file can be read again, and these decide who waits. True on any change. */
  retryRegistries(): boolean {
    const before = this.revision;
    for (const registry of this.#registries) if (registry.files.broken > 0) registry.scan();
    return this.revision !== before;
  }

  scan(all: boolean): void {
    const wanted = this.#scanRecords();
    for (const library of this.#libraries) library.scan(wanted, all);
  }

  async scanWithHelp(helper: Worker, all: boolean): Promise<void> {
    const wanted = this.#scanRecords();
    for (const library of this.#libraries) await library.scanWithHelp(helper, wanted, all);
  }

  patrol(): void {
    const wanted = this.#scanRecords();
    for (const library of this.#libraries) library.patrol(wanted);
  }

  notice(paths: string[]): void {
    const under = (dir: string) =>
      paths.flatMap((path) => {
        if (path === dir) return [[]];
        return path.startsWith(dir + sep) ? [path.slice(dir.length + 1).split(sep)] : [];
      });
    for (const registry of this.#registries) if (under(registry.dir).length > 0) registry.scan();
    for (const reader of [...this.#jobs, ...this.#desktops]) {
      for (const names of under(reader.dir)) reader.notice(names);
    }
    for (const library of this.#libraries) {
      for (const names of under(library.root.dir)) library.notice(names);
      for (const names of under(library.tasksDir)) library.noticeTasks(names);
      library.want(this.#wanted);
    }
  }

  /** True if any transcript had a past to search. */
  async lookBack(goesOn: () => boolean): Promise<boolean> {
    const before = this.revision;
    for (const library of this.#libraries) await library.lookBack(goesOn);
    return this.revision !== before;
  }

  get #ofRecords() {
    return [...this.#registries, ...this.#jobs, ...this.#desktops];
  }

  get #wanted(): Set<string> {
    const named = [...this.#registries, ...this.#jobs].flatMap(({ files }) =>
      files.values.map(({ sessionId }) => sessionId),
    );
    return new Set([...this.marked, ...named]);
  }

  /** Gives the sessions that are wanted now. */
  #scanRecords(): Set<string> {
    for (const reader of this.#ofRecords) reader.scan();
    return this.#wanted;
  }
}

function sum<Item>(items: Item[], countIn: (item: Item) => number): number {
  return items.reduce((total, item) => total + countIn(item), 0);
}
