import { readFileSync } from 'node:fs';
import { statOf, withOpen } from './files.ts';

const LARGEST_FILE = 16 * 1024 * 1024;

type Parse<Value> = (json: unknown, path: string, writtenAt: number) => Value;

/** Small JSON files of one kind, each parsed again only when it has changed. */
export class JsonFiles<Value> {
  readonly #parse: Parse<Value>;
  readonly #files = new Map<string, { stamp: string; value?: Value; broken: boolean }>();
  /** Goes up whenever a file comes, goes or is read again. */
  revision = 0;

  constructor(parse: Parse<Value>) {
    this.#parse = parse;
  }

  /** Makes these the only files held. */
  sync(paths: string[]): void {
    const listed = new Set(paths);
    for (const path of this.#files.keys()) if (!listed.has(path)) this.#forget(path);
    for (const path of paths) this.read(path);
  }

  read(path: string): Value | undefined {
    const stat = statOf(path);
    if (!stat?.isFile()) return void this.#forget(path);
    const stamp = `${stat.ino} ${stat.size} ${stat.ctimeMs}`;
    const known = this.#files.get(path);
    if (known?.stamp === stamp && !known.broken) return known.value;
    this.revision += 1;
    try {
      if (stat.size > LARGEST_FILE) throw new RangeError('too large');
      const json = JSON.parse(new TextDecoder().decode(withOpen(path, (fd) => readFileSync(fd))));
      const value = this.#parse(json, path, Math.floor(stat.mtimeMs));
      this.#files.set(path, { stamp, value, broken: false });
      return value;
    } catch {
      // A read can catch half a file. The last good value stands until the rest arrives.
      this.#files.set(path, { stamp, value: known?.value, broken: true });
      return known?.value;
    }
  }

  get values(): NonNullable<Value>[] {
    return [...this.#files.values()].flatMap(({ value }) => (value == null ? [] : [value]));
  }

  get broken(): number {
    return [...this.#files.values()].filter(({ broken }) => broken).length;
  }

  #forget(path: string): void {
    if (this.#files.delete(path)) this.revision += 1;
  }
}
