import { dirname, sep } from 'node:path';
import { isFolder } from '../../system/files.ts';
import { hasChanged } from '../../system/process-table.ts';
import { Projects } from '../../system/projects.ts';
import type { ReadOptions } from '../agent.ts';
import { FolderWatch } from '../folder-watch.ts';
import { Observer } from './daemon/observer.ts';
import { doubtfulCallOf, Outside } from './outside.ts';
import { type Lock, readLocks } from './process/locks.ts';
import { RolloutIndex } from './rollout/index.ts';
import { placesIn, threadIdOf } from './rollout/layout.ts';
import { ThreadNames } from './rollout/names.ts';
import { cwdOf, type Family, familiesOf, type Thread } from './session/thread.ts';

/** A lock is taken, and a title is set, a moment after the write that raises an event. */
const SECOND_LOOK_AFTER = 300;

/** Reads Codex's folder and listens to its daemon, and keeps what they say of each thread. */
export class Source {
  families: Family[] = [];
  hasLocks = false;
  hasRollouts = false;
  readonly index: RolloutIndex;
  readonly observer: Observer;
  readonly projects: Projects;
  readonly #dir: string;
  readonly #watch: FolderWatch;
  readonly #places: ReturnType<typeof placesIn>;
  readonly #names: ThreadNames;
  readonly #outside = new Outside();
  #locks = new Map<string, Lock>();
  #threads = new Map<string, Thread>();
  #held = '';
  #isStale = true;
  #areLocksStale = true;
  /** Since the last scan. */
  #hasHadNews = true;
  #onChange?: () => void;
  #secondLook?: NodeJS.Timeout;

  constructor(dir: string, roots: string[]) {
    this.#dir = dir;
    this.#watch = new FolderWatch(dir);
    this.#places = placesIn(dir);
    this.#names = new ThreadNames(this.#places.names);
    this.index = new RolloutIndex(dir);
    this.projects = new Projects(roots, this.#changed);
    this.observer = new Observer(this.#places.socket, (about) => {
      if (about === 'clients') this.#forgetProcesses();
      this.#changed();
    });
  }

  get unwatchedFolders(): number {
    return this.#watch.refused;
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#watch.start((path) => this.#notice(path));
  }

  async poll(brief = false): Promise<boolean> {
    if (this.#watch.isScanDue) this.#rescan();
    if (!brief) void this.observer.connect();
    // A resume takes up the lock that a crash left, and that raises no event. The daemon's end does.
    const isDoubtful = ([id, { holder }]: [string, Lock]) =>
      holder ? !this.observer.threads.has(id) && hasChanged(holder) : !brief;
    this.#areLocksStale ||= [...this.#locks].some(isDoubtful);
    // macOS reports no write to a file that stays open.
    const hasGrown =
      process.platform !== 'linux' && [...this.#locks.keys()].some((id) => this.index.hasGrown(id));
    // Which terminal shows a thread decides no state, so that can wait for a full look.
    const mayWait = brief && !this.families.some(doubtfulCallOf);
    const hasSeen = !mayWait && (await this.#outside.look(() => this.families));
    this.#isStale ||= hasGrown || hasSeen || this.#areLocksStale;
    return this.#isStale;
  }

  async read({ ids = [], all, afresh }: ReadOptions = {}): Promise<void> {
    const held = [...ids].filter((id) => id !== threadIdOf(id)).map(threadIdOf);
    const isThorough = !this.#watch.hasScanned || afresh || !this.#onChange;
    if (isThorough) this.#outside.forget();
    if (isThorough) this.#rescan();
    if (!this.#isStale && !all && `${held}` === this.#held) return;
    [this.#isStale, this.#held] = [false, `${held}`];

    if (isThorough) await this.observer.connect();
    const hasNewLocks = await this.#readLocks();
    const wanted = new Set([...held, ...this.#locks.keys(), ...this.observer.threads.keys()]);
    do this.index.refresh(wanted, all);
    while (this.#cover());
    this.#names.refresh();
    this.#join();

    const looking = this.#outside.look(() => this.families);
    if (!isThorough) void looking.then((isNews) => isNews && this.#changed());
    else if (await looking) this.#join();
    await this.projects.sync(new Set(this.families.flatMap((family) => cwdOf(family) ?? [])));
    // A command reads once, and an open connection would keep it from ending.
    if (!this.#onChange) this.observer.disconnect();
    else if (hasNewLocks || this.families.some(doubtfulCallOf)) this.#lookAgainSoon(hasNewLocks);
  }

  close(): void {
    this.#onChange = undefined;
    clearTimeout(this.#secondLook);
    this.observer.close();
    this.#watch.close();
  }

  #changed = (): void => {
    this.#hasHadNews = true;
    this.#isStale = true;
    this.#onChange?.();
  };

  #notice(path: string): void {
    const { sessions, archive, locks, names, socket } = this.#places;
    const isIn = (folder: string) => path === folder || path.startsWith(folder + sep);
    if (path === this.#dir) this.#rescan();
    else if (isIn(sessions) || isIn(archive)) this.index.touch(path);
    else if (isIn(locks) || isIn(dirname(socket))) {
      this.#areLocksStale = true;
      void this.observer.connect();
    } else if (path !== names) return;
    this.#changed();
  }

  #forgetProcesses(): void {
    this.#areLocksStale = true;
    this.#outside.forget();
  }

  #rescan(): void {
    this.#isStale = true;
    this.#areLocksStale = true;
    // A title follows its thread's news a moment later, and may then tell two terminals apart.
    if (this.#hasHadNews) this.#outside.forget();
    this.#hasHadNews = false;
    this.index.touch();
    this.#watch.noteScan();
    this.projects.recheck(this.families.flatMap((one) => (one.lock && cwdOf(one)) || []));
  }

  /** Returns whether a new one has no holder, which it may have in a moment. */
  async #readLocks(): Promise<boolean> {
    if (!this.#areLocksStale) return false;
    this.#areLocksStale = false;
    const before = this.#locks;
    this.#locks = await readLocks(this.#places.locks, before);
    this.hasLocks = isFolder(this.#places.locks);
    return [...this.#locks].some(([id, { holder }]) => !holder && !before.has(id));
  }

  /** Watches what matters now. Returns whether a folder is new, and so has to be read again. */
  #cover(): boolean {
    const { locks, socket, sessions } = this.#places;
    this.hasRollouts = isFolder(sessions);
    if (!this.#onChange) return false;
    const folders = [locks, dirname(socket), ...this.index.folders];
    const added = this.#watch.cover(folders);
    if (added.includes(locks)) this.#notice(locks);
    if (added.length > 0) this.index.touch();
    return added.length > 0;
  }

  #lookAgainSoon(atLocks: boolean): void {
    clearTimeout(this.#secondLook);
    this.#secondLook = setTimeout(async () => {
      this.#areLocksStale ||= atLocks;
      if (await this.poll(true)) this.#changed();
    }, SECOND_LOOK_AFTER).unref();
  }

  /** A thread of which nothing has changed keeps its object. */
  #join(): void {
    const { rollouts } = this.index;
    const { terminals, sightings } = this.#outside;
    const ids = new Set([
      ...rollouts.keys(),
      ...this.#locks.keys(),
      ...this.observer.threads.keys(),
    ]);
    const threadOf = (id: string): [string, Thread] => {
      const lock = this.#locks.get(id);
      const thread: Thread = {
        id,
        lock,
        rollout: rollouts.get(id),
        told: this.observer.threads.get(id),
        terminal: lock?.holder && terminals.get(id),
        sighting: sightings.get(id),
        name: this.#names.of(id),
      };
      const before = this.#threads.get(id);
      const fields = Object.keys(thread) as (keyof Thread)[];
      return [
        id,
        before && fields.every((name) => before[name] === thread[name]) ? before : thread,
      ];
    };
    this.#threads = new Map([...ids].map(threadOf));
    this.families = familiesOf(this.#threads);
  }
}
