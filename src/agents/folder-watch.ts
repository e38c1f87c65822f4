import { MINUTE, SECOND } from '../core/thresholds.ts';
import { isFolder } from '../system/files.ts';
import { MissingFolders } from '../system/missing-folders.ts';
import { Watcher } from '../system/watcher.ts';

/** File events can be lost. */
const RESCAN_EVERY = { watching: MINUTE, otherwise: 5 * SECOND };

/** Watches an agent's one folder, which may not exist yet, and says when to scan all of it again. */
export class FolderWatch {
  readonly #dir: string;
  #watcher?: Watcher;
  #missing?: MissingFolders;
  #scannedAt = 0;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Folders that exist and can't be watched. */
  get refused(): number {
    return this.#watcher?.refused ?? 0;
  }

  get hasScanned(): boolean {
    return this.#scannedAt > 0;
  }

  get isScanDue(): boolean {
    const every = RESCAN_EVERY[this.refused > 0 ? 'otherwise' : 'watching'];
    return Math.abs(Date.now() - this.#scannedAt) >= every;
  }

  /** `onPath` gets each path that changes, and the folder's own when that appears. */
  start(onPath: (path: string) => void): void {
    this.#watcher = new Watcher(process.platform !== 'linux', onPath);
    this.#missing = new MissingFolders(() => onPath(this.#dir));
  }

  noteScan(): void {
    this.#scannedAt = Date.now();
    this.#watcher?.retry();
  }

  /** Watches these folders under the agent's. Returns the new ones, which have to be read again. */
  cover(folders: string[]): string[] {
    this.#missing?.await(isFolder(this.#dir) ? [] : [this.#dir]);
    return this.#watcher?.cover([this.#dir], folders) ?? [];
  }

  close(): void {
    this.#watcher?.close();
    this.#missing?.await([]);
  }
}
