import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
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
    const wanted = new Set(this.#recursive ? roots : [...roots, ...folders]);
    for (const dir of [...this.#watches.keys(), ...this.#refused]) {
      if (!wanted.has(dir)) this.#drop(dir);
    }
    return [...wanted].filter(
      (dir) => !this.#watches.has(dir) && !this.#refused.has(dir) && this.#add(dir),
    );
  }

  /** Whether one of these is not the folder that is watched. A move higher up raises no event. */
  hasMissed(roots: string[]): boolean {
    return roots.some(
      (dir) => !this.#refused.has(dir) && this.#watches.get(dir)?.identity !== identityOf(dir),
    );
  }

  /** Lets refused folders be tried again. */
  retry(): void {
    this.#refused.clear();
  }

  close(): void {
    this.cover([], []);
  }

  #add(dir: string): boolean {
    try {
      const watcher = watch(dir, { recursive: this.#recursive }, (event, name) => {
        const path = join(dir, name ?? '');
        // A watch dies silently with its folder, and one of the same name may take its place.
        const lost = event === 'rename' && [dir, path].filter((each) => this.#wasReplaced(each));
        for (const each of lost || []) this.#lose(each);
        this.#onChange(path);
      });
      watcher.on('error', () => this.#lose(dir));
      this.#watches.set(dir, { watcher, identity: identityOf(dir) });
      return true;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') this.#refused.add(dir);
      return false;
    }
  }

  #wasReplaced(dir: string): boolean {
    const watched = this.#watches.get(dir);
    return watched !== undefined && watched.identity !== identityOf(dir);
  }

  #lose(dir: string): void {
    this.#drop(dir);
    this.#onChange(dir);
  }

  #drop(dir: string): void {
    this.#watches.get(dir)?.watcher.close();
    this.#watches.delete(dir);
    this.#refused.delete(dir);
  }
}

function identityOf(dir: string): string | undefined {
  const stat = statOf(dir);
  return stat && `${stat.ino} ${stat.birthtimeMs}`;
}
