import { difference } from '../../../core/incremental/difference.ts';
import { MINUTE, SECOND } from '../../../core/thresholds.ts';
import { MissingFolders } from '../../../system/missing-folders.ts';
import { type ListRunning, Processes } from '../../../system/processes.ts';
import { Projects } from '../../../system/projects.ts';
import { Watcher } from '../../../system/watcher.ts';
import type { ReadOptions } from '../../agent.ts';
import type { SourceConfig } from '../../source-config.ts';
import type { Facts } from '../facts.ts';
import type { Source } from '../source.ts';
import { Identities, type ProcessReader } from './identities.ts';
import { findPlaces, type Places } from './places.ts';
import { ProcessChecks } from './process-checks.ts';
import { Readers } from './readers.ts';

/** How often files are checked for changes whose events were lost. */
const PATROL_EVERY = MINUTE;
/** Where folders can't be watched, looking at every file again is all there is. */
const RESCAN_EVERY = 5 * SECOND;

type Located = { cwd?: string; archived?: boolean };

/** Claude's files on this machine, and when to look at them. They are only ever opened for reading. */
export class Disk implements Source {
  readonly #where: SourceConfig;
  readonly #platform: string;
  readonly #checks: ProcessChecks;
  readonly #identities: Identities;
  readonly #projects: Projects;
  #readers: Readers;
  #watcher?: Watcher;
  #missing?: MissingFolders;
  #mayHaveAppeared = false;
  #lastTime = 0;
  #onChange = () => {};
  readonly #changed = new Set<string>();
  /** Unset until the readers have had a whole scan. */
  #lookedAt?: number;
  /** The records whose folders have a project. Unset when it is time to forget those of any others. */
  #located?: Located[][];
  /** How many reads have asked for a look back since the one under way began. */
  #lookBacksDue = 0;

  constructor(
    where: SourceConfig,
    ps: ProcessReader & { listRunning: ListRunning },
    platform: string = process.platform,
  ) {
    this.#where = where;
    this.#platform = platform;
    this.#checks = new ProcessChecks(new Processes(platform, ps.listRunning));
    this.#identities = new Identities(ps);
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
    this.#missing = new MissingFolders(() => {
      this.#mayHaveAppeared = true;
      onChange();
    });
    this.#awaitMissing(this.#readers.places);
  }

  async poll(brief = false): Promise<boolean> {
    if (!brief) this.#relocate();
    this.#rescanIfClockWentBack();
    if (this.#lookedAt === undefined || (await this.#lookForLostEvents())) return true;
    if (this.#readers.retryRegistries()) return true;
    const hasLost = await this.#checks.call(this.#readers.entries);
    return hasLost || this.#changed.size > 0 || (!brief && this.#readers.readProfileFiles());
  }

  async read(options: ReadOptions = {}): Promise<Facts> {
    const { ids = [], all = false, afresh = false, only } = options;
    if (afresh || this.#mayHaveAppeared) this.#relocate();
    this.#rescanIfClockWentBack();
    const readers = this.#readers;
    readers.marked = [...ids];
    readers.readProfileFiles();
    if (only === 'listed') readers.scanRecords();
    else if (only === 'in-use') readers.scanInUse();
    else await this.#catchUp(afresh, all);
    const entries = await this.#identities.identify(await this.#checks.checked(readers.entries));
    const { found } = readers;
    await this.#nameProjects([found.transcripts, found.records, found.jobs, entries]);
    if (this.#watcher && !only) void this.#lookBack();
    const unwatchedFolders = this.#watcher?.refused ?? 0;
    return { ...found, entries, projects: this.#projects.names, unwatchedFolders };
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
    this.#missing?.await([]);
    this.#missing = undefined;
  }

  #nameProjects(lists: Located[][]): Promise<void> {
    const before = this.#located;
    this.#located = lists;
    const cwds = new Set<string>();
    for (const [index, list] of lists.entries()) {
      const added = before ? difference(before[index] ?? [], list).added : list;
      for (const { cwd, archived } of added) if (cwd && !archived) cwds.add(cwd);
    }
    return before ? this.#projects.add(cwds) : this.#projects.sync(cwds);
  }

  async #scan(all: boolean): Promise<void> {
    this.#readers.listFolders();
    // The scan is about to read all that these watches would have missed.
    this.#watcher?.cover(this.#readers.rootsToWatch, this.#readers.foldersToWatch);
    await this.#readers.scan(all, this.#watcher !== undefined);
  }

  async #catchUp(afresh: boolean, all: boolean): Promise<void> {
    if (afresh || this.#lookedAt === undefined) {
      this.#startLooking();
      await this.#scan(all);
    } else await this.#lookForLostEvents();
    do {
      const paths = [...this.#changed];
      this.#changed.clear();
      this.#readers.notice(paths);
      this.#cover();
    } while (this.#changed.size > 0);
  }

  /** Returns whether a due rescan found changes that no event announced. */
  async #lookForLostEvents(): Promise<boolean> {
    const refused = this.#watcher?.refused ?? 0;
    const waited = performance.now() - (this.#lookedAt ?? 0);
    if (waited < (refused ? RESCAN_EVERY : PATROL_EVERY)) return false;
    const { revision } = this.#readers;
    this.#startLooking();
    if (refused) await this.#scan(false);
    else this.#readers.patrol();
    this.#cover();
    return this.#readers.revision !== revision || (this.#watcher?.refused ?? 0) !== refused;
  }

  #startLooking(): void {
    this.#lookedAt = performance.now();
    this.#located = undefined;
    this.#checks.forget();
    this.#watcher?.retry();
    this.#projects.recheck(this.#readers.entries.flatMap(({ cwd }) => cwd ?? []));
  }

  #cover(): void {
    if (!this.#watcher) return;
    const { rootsToWatch, foldersToWatch } = this.#readers;
    for (const dir of this.#watcher.cover(rootsToWatch, foldersToWatch)) {
      this.#changed.add(dir);
    }
  }

  /** Starts afresh if a profile or one of its folders has appeared, gone or been replaced. */
  #relocate(): void {
    this.#mayHaveAppeared = false;
    if (this.#watcher?.hasMissed(this.#readers.rootsToWatch)) {
      this.#watcher.close();
      this.#lookedAt = undefined;
    }
    const places = findPlaces(this.#where);
    this.#awaitMissing(places);
    if (JSON.stringify(places.folders) === JSON.stringify(this.#readers.places.folders)) return;
    this.#readers = new Readers(places);
    this.#lookedAt = undefined;
  }

  #awaitMissing({ folders }: Places): void {
    this.#missing?.await(folders.flatMap(({ path, found }) => (found ? [] : path)));
  }

  /** Which files are held depends on their age, so a clock that was ahead has let some go. */
  #rescanIfClockWentBack(): void {
    if (Date.now() < this.#lastTime - SECOND) this.#lookedAt = undefined;
    this.#lastTime = Date.now();
  }

  async #lookBack(): Promise<void> {
    this.#lookBacksDue += 1;
    if (this.#lookBacksDue > 1) return;
    do {
      this.#lookBacksDue = 1;
      if (await this.#readers.lookBack(() => this.#watcher !== undefined)) this.#onChange();
    } while (this.#lookBacksDue > 1);
    this.#lookBacksDue = 0;
  }
}
