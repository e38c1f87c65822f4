import type { Facts } from '../core/facts.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import { findPlaces, type Whereabouts } from './places.ts';
import { type ListStartTimes, Processes } from './processes.ts';
import { Projects } from './projects.ts';
import { Readers } from './readers.ts';
import { Roll } from './roll.ts';
import type { Source, Wanted } from './source.ts';
import { Watcher } from './watcher.ts';
import { type ReadCommandLine, Workers } from './workers.ts';

/** File events can be lost. */
const PATROL_EVERY = MINUTE;
/** Where folders can't be watched, looking at every file again is all there is. */
const RESCAN_EVERY = 5 * SECOND;

/** Claude's files on this machine, and when to look at them. They are only ever opened for reading. */
export class Disk implements Source {
  readonly #where: Whereabouts;
  readonly #platform: string;
  readonly #roll: Roll;
  readonly #workers: Workers;
  readonly #projects: Projects;
  #readers: Readers;
  #watcher?: Watcher;
  #onChange = () => {};
  readonly #changed = new Set<string>();
  /** Unset until the readers have had a whole scan. */
  #lookedAt?: number;
  #lookingBack = false;

  constructor(
    where: Whereabouts,
    ps: { listStartTimes: ListStartTimes; readCommandLine: ReadCommandLine },
    platform: string = process.platform,
  ) {
    this.#where = where;
    this.#platform = platform;
    this.#roll = new Roll(new Processes(platform, ps.listStartTimes));
    this.#workers = new Workers(ps.readCommandLine);
    this.#projects = new Projects(where.roots, () => this.#onChange());
    this.#readers = new Readers(findPlaces(where));
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    const wholeTrees = this.#platform === 'darwin' || this.#platform === 'win32';
    this.#watcher = new Watcher(wholeTrees, (path) => {
      this.#changed.add(path);
      onChange();
    });
  }

  async poll(brief = false): Promise<boolean> {
    if (!brief) this.#relocate();
    if (this.#lookedAt === undefined || this.#lookForLostEvents()) return true;
    if (this.#readers.retryRegistries()) return true;
    const hasLost = await this.#roll.call(this.#readers.entries);
    return hasLost || this.#changed.size > 0 || (!brief && this.#readers.readProfileFiles());
  }

  async read({ ids = [], all = false, afresh = false, helper }: Wanted = {}): Promise<Facts> {
    if (afresh) this.#relocate();
    const readers = this.#readers;
    readers.marked = [...ids];
    readers.readProfileFiles();
    if (helper) await readers.scanWithHelp(helper, all);
    else this.#catchUp(afresh, all);
    const entries = await this.#workers.identify(await this.#roll.checked(readers.entries));
    const { found } = readers;
    const inUse = found.records.filter(({ archived }) => !archived);
    const cwds = new Set<string>();
    for (const located of [entries, found.jobs, inUse, found.transcripts]) {
      for (const { cwd } of located) if (cwd) cwds.add(cwd);
    }
    await this.#projects.sync(cwds);
    if (this.#watcher) void this.#lookBack();
    const unwatchedFolders = this.#watcher?.refused ?? 0;
    return { ...found, entries, projects: this.#projects.names, unwatchedFolders };
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }

  #catchUp(afresh: boolean, all: boolean): void {
    if (afresh || this.#lookedAt === undefined) {
      this.#startLooking();
      this.#readers.scan(all);
    } else this.#lookForLostEvents();
    do {
      const paths = [...this.#changed];
      this.#changed.clear();
      this.#readers.notice(paths);
      this.#cover();
    } while (this.#changed.size > 0);
  }

  /** True if it was time to, and it found some. */
  #lookForLostEvents(): boolean {
    const refused = this.#watcher?.refused ?? 0;
    const waited = performance.now() - (this.#lookedAt ?? 0);
    if (waited < (refused ? RESCAN_EVERY : PATROL_EVERY)) return false;
    const { revision } = this.#readers;
    this.#startLooking();
    if (refused) this.#readers.scan(false);
    else this.#readers.patrol();
    this.#cover();
    return this.#readers.revision !== revision || (this.#watcher?.refused ?? 0) !== refused;
  }

  #startLooking(): void {
    this.#lookedAt = performance.now();
    this.#roll.forget();
    this.#watcher?.retry();
    this.#projects.recheck(this.#readers.entries.flatMap(({ cwd }) => cwd ?? []));
  }

  #cover(): void {
    const { rootsToWatch, foldersToWatch } = this.#readers;
    for (const dir of this.#watcher?.cover(rootsToWatch, foldersToWatch) ?? []) {
      this.#changed.add(dir);
    }
  }

  /** Starts afresh if a profile or one of its folders has appeared, gone or been replaced. */
  #relocate(): void {
    if (this.#watcher?.hasMissed(this.#readers.rootsToWatch)) {
      this.#watcher.close();
      this.#lookedAt = undefined;
    }
    const places = findPlaces(this.#where);
    if (JSON.stringify(places.folders) === JSON.stringify(this.#readers.places.folders)) return;
    this.#readers = new Readers(places);
    this.#lookedAt = undefined;
  }

  async #lookBack(): Promise<void> {
    if (this.#lookingBack) return;
    this.#lookingBack = true;
    const foundMore = await this.#readers.lookBack(() => this.#watcher !== undefined);
    this.#lookingBack = false;
    if (foundMore) this.#onChange();
  }
}
