import { sep } from 'node:path';
import { concat } from '../../../core/incremental/difference.ts';
import { OLD_AFTER } from '../../../core/thresholds.ts';
import type { Facts } from '../facts.ts';
import { TranscriptIndex } from '../transcript/index.ts';
import { Desktop } from './desktop.ts';
import { Jobs } from './jobs.ts';
import type { Places } from './places.ts';
import { ProfileFiles } from './profile-files.ts';
import { Registry, type UncheckedEntry } from './registry.ts';

type Found = Omit<Facts, 'entries' | 'projects' | 'unwatchedFolders'>;

/** A reader for each of Claude's folders. When to read is for the caller to say. */
export class Readers {
  readonly places: Places;
  /** Sessions to hold however old they are, besides those that run. */
  marked: string[] = [];
  readonly #registries: Registry[];
  readonly #jobs: Jobs[];
  readonly #desktops: Desktop[];
  readonly #indexes: TranscriptIndex[];
  readonly #profileFiles: ProfileFiles[];

  constructor(places: Places) {
    this.places = places;
    this.#registries = places.profiles.map((profile) => new Registry(profile));
    this.#jobs = places.profiles.map((profile) => new Jobs(profile));
    this.#desktops = places.desktopDirs.map((dir) => new Desktop(dir));
    this.#indexes = places.transcriptRoots.map((root) => new TranscriptIndex(root));
    this.#profileFiles = places.profiles.map((profile) => new ProfileFiles(profile));
  }

  get entries(): UncheckedEntry[] {
    return this.#registries.flatMap(({ entries }) => entries);
  }

  get found(): Found {
    const extras = this.#profileFiles;
    const tails = this.#indexes.flatMap(({ held }) => [...held.faulty]);
    const broken = sum(this.#ofRecords, ({ files }) => files.broken);
    return {
      folders: this.places.folders,
      profiles: this.places.profiles,
      jobs: concat(this.#jobs.map(({ files }) => files.values)),
      records: concat(this.#desktops.map(({ records }) => records)),
      transcripts: concat(this.#indexes.map(({ held }) => held.files)),
      usage: extras.flatMap(({ usage = [] }) => usage),
      compactWindows: new Map(extras.map(({ dir, compactWindows }) => [dir, compactWindows])),
      quits: new Map(extras.flatMap(({ quits }) => [...quits.times])),
      prChecks: new Map(extras.flatMap(({ pullRequests = [] }) => pullRequests)),
      unreadableFiles: broken + sum(tails, ({ unreadable }) => Number(unreadable)),
      skippedLines: sum(tails, ({ skippedLines }) => skippedLines),
      unknownRecords: sum(tails, ({ unknownRecords }) => unknownRecords),
    };
  }

  /** Goes up whenever a reader finds a change. */
  get revision(): number {
    const files = this.#ofRecords.map(({ files }) => files);
    const indexes = this.#desktops.map(({ indexes }) => indexes);
    const held = this.#indexes.map(({ held }) => held);
    return sum([...files, ...indexes, ...held], ({ revision }) => revision);
  }

  get rootsToWatch(): string[] {
    const roots = this.places.folders.map(({ path }) => path);
    return [...roots, ...this.#indexes.map(({ tasksDir }) => tasksDir)];
  }

  get foldersToWatch(): string[] {
    return concat([...this.#jobs, ...this.#desktops, ...this.#indexes].map((one) => one.folders));
  }

  /** Returns whether any profile's settings, usage or pull requests have changed. */
  readProfileFiles(): boolean {
    return this.#profileFiles.filter((files) => files.read()).length > 0;
  }

  /**
   * Rereads unreadable registry files, since no event says that they have recovered. Returns
   * whether any changed.
   */
  retryRegistries(): boolean {
    const before = this.revision;
    for (const registry of this.#registries) if (registry.files.broken > 0) registry.scan();
    return this.revision !== before;
  }

  listFolders(): void {
    for (const index of this.#indexes) index.listFolders();
  }

  async scan(all: boolean, yields: boolean): Promise<void> {
    const wanted = this.scanRecords();
    for (const index of this.#indexes) await index.scan(wanted, all, yields);
  }

  /** As `scan`, leaving out the closed terminals that no mark or shutdown keeps in mind. */
  scanInUse(): void {
    const wanted = this.scanRecords();
    const { jobs, records } = this.found;
    const isRecent = (at = 0) => at > Date.now() - OLD_AFTER;
    const sessions = [
      ...this.entries.map(({ sessionId: id, cwd, startedAt }) => ({ id, cwd, startedAt })),
      ...jobs.map(({ sessionId: id, cwd }) => ({ id, cwd })),
      ...records.flatMap(({ sessionIds: [id], cwd, activeAt, archived }) =>
        id && !archived && isRecent(activeAt) ? { id, cwd } : [],
      ),
    ];
    const told = new Set(sessions.map(({ id }) => id));
    const marked = this.marked.flatMap((id) => (told.has(id) ? [] : { id }));
    for (const index of this.#indexes) index.scanInUse([...sessions, ...marked], wanted);
  }

  patrol(): void {
    const wanted = this.scanRecords();
    for (const index of this.#indexes) index.patrol(wanted);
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
    for (const index of this.#indexes) {
      for (const names of under(index.root.dir)) index.notice(names);
      for (const names of under(index.tasksDir)) index.noticeTasks(names);
      index.want(this.#wanted);
    }
  }

  /** Searches the unread starts of transcripts, and returns whether that changed anything. */
  async lookBack(goesOn: () => boolean): Promise<boolean> {
    const before = this.revision;
    for (const index of this.#indexes) await index.lookBack(goesOn);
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

  /** Rescans registries, jobs and desktop records, and returns the ids of the sessions to hold. */
  scanRecords(): Set<string> {
    for (const reader of this.#ofRecords) reader.scan();
    return this.#wanted;
  }
}

function sum<Item>(items: Item[], countIn: (item: Item) => number): number {
  return items.reduce((total, item) => total + countIn(item), 0);
}
