import { type FSWatcher, realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isFolder } from './files.ts';

/** Reports when a folder that is missing may have appeared, by watching its nearest parent. */
export class MissingFolders {
  readonly #onAppear: () => void;
  /** By the first missing folder on the way to each. */
  readonly #watchers = new Map<string, FSWatcher | undefined>();

  constructor(onAppear: () => void) {
    this.#onAppear = onAppear;
  }

  /** Makes these the only folders awaited. */
  await(dirs: string[]): void {
    const wanted = new Set(dirs.map(firstMissing));
    for (const [dir, watcher] of this.#watchers) {
      if (wanted.has(dir)) continue;
      watcher?.close();
      this.#watchers.delete(dir);
    }
    for (const dir of wanted) {
      if (this.#watchers.has(dir)) continue;
      this.#watchers.set(dir, this.#watchFor(dir));
      // It may have been made before the watch began.
      if (isFolder(dir)) this.#onAppear();
    }
  }

  #watchFor(dir: string): FSWatcher | undefined {
    try {
      const parent = realpathSync.native(dirname(dir));
      const watcher = watch(parent, (_, name) => name === basename(dir) && this.#onAppear());
      return watcher.on('error', () => watcher.close());
    } catch {
      // The polls of a hub that somebody watches will still find it.
      return undefined;
    }
  }
}

function firstMissing(dir: string): string {
  const parent = dirname(dir);
  return parent === dir || isFolder(parent) ? dir : firstMissing(parent);
}
