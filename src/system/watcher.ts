import { existsSync, type FSWatcher, realpathSync, watch } from 'node:fs';
import { join } from 'node:path';
import { same } from '../core/board/changes.ts';
import { difference } from '../core/incremental/difference.ts';
import { statOf } from './files.ts';

/**
 * Reports the paths that change under some roots. macOS and Windows watch a whole tree at once.
 * Linux has a watch for each folder, and Node's imitation of a tree adds one for every file too,
 * so there the readers name the folders that matter.
 */
export class Watcher {
  readonly #recursive: boolean;
  readonly #onChange: (path: string) => void;
  readonly #watches = new Map<string, { watcher: FSWatcher; identity?: string }>();
  readonly #refused = new Set<string>();
  /** The folders to cover, and those of them that have neither a watch nor a refusal. */
  #wanted: string[] = [];
  readonly #unwatched = new Set<string>();

  constructor(recursive: boolean, onChange: (path: string) => void) {
    this.#recursive = recursive;
    this.#onChange = onChange;
  }

  /** Folders that exist and can't be watched, as when the system's limit is reached. */
  get refused(): number {
    return this.#refused.size;
  }

  /** Returns the folders newly watched: what happened in them a moment ago went unreported. */
  cover(roots: string[], folders: string[]): string[] {
    const wanted = this.#recursive ? roots : roots.concat(folders);
    if (!same(wanted, this.#wanted)) {
      const { added, removed } = difference([...new Set(this.#wanted)], [...new Set(wanted)]);
      for (const dir of removed) this.#drop(dir);
      for (const dir of added) this.#unwatched.add(dir);
      this.#wanted = wanted;
    }
    return [...this.#unwatched].filter((dir) => this.#add(dir));
  }

  /** Whether one of these is not the folder that is watched. A move higher up raises no event. */
  hasMissed(roots: string[]): boolean {
    return roots.some(
      (dir) => !this.#refused.has(dir) && this.#watches.get(dir)?.identity !== identityOf(dir),
    );
  }

  /** Lets refused folders be tried again. */
  retry(): void {
    for (const dir of this.#refused) this.#unwatched.add(dir);
    this.#refused.clear();
  }

  close(): void {
    this.cover([], []);
  }

  #add(dir: string): boolean {
    // Most users lack some of the roots, and an error costs more than a look.
    if (!existsSync(dir)) return false;
    try {
      // On Windows, watching a short path such as `RUNNER~1` aborts the process.
      const watcher = watch(
        realpathSync.native(dir),
        { recursive: this.#recursive },
        (event, name) => {
          const path = join(dir, name ?? '');
          // A watch dies silently with its folder, and one of the same name may take its place.
          const lost = event === 'rename' && [dir, path].filter((each) => this.#wasReplaced(each));
          for (const each of lost || []) this.#lose(each);
          this.#onChange(path);
        },
      );
      watcher.on('error', () => this.#lose(dir));
      this.#watches.set(dir, { watcher, identity: identityOf(dir) });
      this.#unwatched.delete(dir);
      return true;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ENOTDIR') return false;
      this.#unwatched.delete(dir);
      this.#refused.add(dir);
      return false;
    }
  }

  #wasReplaced(dir: string): boolean {
    const watched = this.#watches.get(dir);
    return watched !== undefined && watched.identity !== identityOf(dir);
  }

  #lose(dir: string): void {
    if (!this.#watches.has(dir)) return;
    this.#drop(dir);
    this.#unwatched.add(dir);
    this.#onChange(dir);
  }

  #drop(dir: string): void {
    this.#watches.get(dir)?.watcher.close();
    this.#watches.delete(dir);
    this.#refused.delete(dir);
    this.#unwatched.delete(dir);
  }
}

function identityOf(dir: string): string | undefined {
  const stat = statOf(dir);
  return stat && `${stat.ino} ${stat.birthtimeMs}`;
}
