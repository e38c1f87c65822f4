import { dirname, join, relative, sep } from 'node:path';
import { OLD_AFTER } from '../../core/thresholds.ts';
import { isFolder, statOf } from '../../system/files.ts';
import { JsonFiles } from '../../system/json-files.ts';
import { object, text } from '../../system/json-lines/json.ts';
import { hasChanged } from '../../system/process-table.ts';
import { exists } from '../../system/processes.ts';
import { Projects } from '../../system/projects.ts';
import type { ReadOptions } from '../agent.ts';
import { FolderWatch } from '../folder-watch.ts';
import { idsIn, isId, logOf, openListIn, ownIdOf, sessionsIn } from './layout.ts';
import { type Log, readLog } from './log/tail.ts';
import { findResumer, type Holder, type Lock, readLock } from './process.ts';
import { readWorkspace, type Workspace } from './workspace.ts';

/** All that is known of one session. */
export interface Records {
  id: string;
  workspace?: Workspace;
  /** It has none until its first prompt. */
  log?: Log;
  lock?: Lock;
  /** The process that has resumed it, and is yet to take the lock. */
  resumer?: Holder;
}

export const holderOf = ({ lock, resumer }: Records) => lock?.holder ?? resumer;
export const cwdOf = ({ workspace, log }: Records) => workspace?.cwd ?? log?.origin.cwd;

/** By id, when each session was opened. */
const parseOpenList = (json: unknown) =>
  new Map(
    Object.entries(object(json))
      .filter(([id]) => isId(id))
      .map(([id, entry]) => [id, Date.parse(text(object(entry).openedAt) ?? '')]),
  );

/** Reads Copilot's folder, and keeps what it says of each session. One that is a week old costs two `stat`s a scan. */
export class Source {
  readonly sessions = new Map<string, Records>();
  readonly unreadable = new Set<string>();
  readonly projects: Projects;
  hasSessions = false;
  readonly #dir: string;
  readonly #watch: FolderWatch;
  readonly #changed = new Set<string>();
  readonly #openList = new JsonFiles(parseOpenList);
  /** When each session had been opened, as of the last search for the process that resumed it. */
  #sought = new Map<string, number>();
  #isStale = true;
  #needsScan = true;
  #held = '';
  #onChange?: () => void;

  constructor(dir: string, roots: string[]) {
    this.#dir = dir;
    this.#watch = new FolderWatch(dir);
    this.projects = new Projects(roots, () => this.#onChange?.());
  }

  get unwatchedFolders(): number {
    return this.#watch.refused;
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#watch.start((path) => this.#notice(path));
  }

  async poll(brief = false): Promise<boolean> {
    this.#needsScan ||= this.#watch.isScanDue;
    for (const session of this.sessions.values()) {
      const holder = holderOf(session);
      // A killed process is gone, which costs far less to tell than whether it is stopped.
      if (holder && (brief ? !exists(holder.pid) : hasChanged(holder)))
        this.#changed.add(session.id);
    }
    this.#isStale ||= this.#needsScan || this.#changed.size > 0;
    return this.#isStale;
  }

  async read({ ids = [], all, afresh }: ReadOptions = {}): Promise<void> {
    const held = [...ids].flatMap((id) => ownIdOf(id) ?? []).filter(isId);
    this.#needsScan ||= Boolean(all || afresh || !this.#onChange) || `${held}` !== this.#held;
    if (!this.#isStale && !this.#needsScan) return;
    [this.#isStale, this.#held] = [false, `${held}`];

    const open = this.#openList.read(openListIn(this.#dir)) ?? new Map<string, number>();
    for (const [id, at] of open) if (!Object.is(this.#sought.get(id), at)) this.#changed.add(id);
    do {
      if (this.#needsScan) this.#scan(new Set([...held, ...open.keys()]), all);
      const changed = [...this.#changed];
      this.#changed.clear();
      for (const id of changed) await this.#readSession(id, open.has(id));
    } while (this.#cover());
    await this.#findResumers(open);
    await this.projects.sync(
      new Set([...this.sessions.values()].flatMap((one) => cwdOf(one) ?? [])),
    );
  }

  close(): void {
    this.#onChange = undefined;
    this.#watch.close();
  }

  #notice(path: string): void {
    const [id = ''] = relative(sessionsIn(this.#dir), path).split(sep);
    if (path === this.#dir || id === '') this.#needsScan = true;
    else if (isId(id)) this.#changed.add(id);
    else if (path !== openListIn(this.#dir)) return;
    this.#isStale = true;
    this.#onChange?.();
  }

  #scan(wanted: ReadonlySet<string>, all = false): void {
    this.#needsScan = false;
    this.#watch.noteScan();
    const since = all ? 0 : Date.now() - OLD_AFTER;
    const isRecent = (path: string) => (statOf(path)?.mtimeMs ?? -1) >= since;
    for (const id of new Set([...idsIn(this.#dir), ...this.sessions.keys()])) {
      const [log, known] = [logOf(this.#dir, id), this.sessions.get(id)];
      const isInUse = wanted.has(id) || (known && holderOf(known));
      if (isInUse || isRecent(log) || isRecent(dirname(log))) this.#changed.add(id);
      else this.#forget(id);
    }
  }

  async #readSession(id: string, isListed: boolean): Promise<void> {
    const [path, last] = [logOf(this.#dir, id), this.sessions.get(id)];
    const folder = dirname(path);
    if (!isFolder(folder)) return this.#forget(id);
    const lock = await readLock(folder, last?.lock);
    const stat = statOf(path);
    let log = last?.log;
    try {
      log = stat?.isFile() ? readLog(path, stat, log) : undefined;
      this.unreadable.delete(id);
    } catch {
      this.unreadable.add(id);
    }
    const mayStay = isListed && !lock?.holder && last?.resumer;
    const resumer = mayStay && !hasChanged(mayStay) ? mayStay : undefined;
    // It may only have been stopped, as by Ctrl+Z.
    if (mayStay && !resumer) this.#sought.delete(id);
    const workspace = readWorkspace(folder, last?.workspace);
    this.sessions.set(id, { id, workspace, log, lock, resumer });
  }

  #forget(id: string): void {
    this.sessions.delete(id);
    this.unreadable.delete(id);
  }

  async #findResumers(open: Map<string, number>): Promise<void> {
    const before = this.#sought;
    this.#sought = new Map(open);
    for (const [id, openedAt] of open) {
      const session = this.sessions.get(id);
      if (!session?.log || holderOf(session) || Object.is(before.get(id), openedAt)) continue;
      const taken = [...this.sessions.values()].flatMap((one) => holderOf(one) ?? []);
      session.resumer = await findResumer(id, openedAt, taken);
    }
  }

  /** Watches what matters now. Returns whether a folder is new, and so has to be read again. */
  #cover(): boolean {
    const root = sessionsIn(this.#dir);
    this.hasSessions = isFolder(root);
    if (!this.#onChange) return false;
    const folders = [...this.sessions.keys()].map((id) => join(root, id));
    const added = this.#watch.cover([root, ...folders]);
    for (const folder of added) {
      if (dirname(folder) === root) this.#changed.add(relative(root, folder));
      else this.#needsScan = true;
    }
    return added.length > 0;
  }
}
