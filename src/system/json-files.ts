import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing, stampOf, tryListing, withOpen } from './files.ts';

const LARGEST_FILE = 16 * 1024 * 1024;

type Parse<Value> = (json: unknown, path: string, writtenAt: number) => Value;

/** Small JSON files of one kind, each parsed again only when it has changed. */
export class JsonFiles<Value> {
  readonly #parse: Parse<Value>;
  /** One that could not be read has no stamp. */
  readonly #files = new Map<string, { stamp?: string; value?: Value }>();
  /** Goes up whenever a file comes, goes, breaks or is read again. */
  revision = 0;
  #isUnlisted = false;
  #summary = { revision: 0, values: [] as NonNullable<Value>[], broken: 0 };

  constructor(parse: Parse<Value>) {
    this.#parse = parse;
  }

  /** Makes these the only files held. */
  sync(paths: string[]): void {
    const listed = new Set(paths);
    for (const path of this.#files.keys()) if (!listed.has(path)) this.#forget(path);
    for (const path of paths) this.read(path);
  }

  /** The same, for the files in a folder. While that can't be listed, those held stand. */
  syncFolder(dir: string, names: RegExp): void {
    const listed = tryListing(dir)?.filter(({ name }) => names.test(name));
    if (this.#isUnlisted !== !listed) this.revision += 1;
    this.#isUnlisted = !listed;
    if (listed) this.sync(listed.map(({ name }) => join(dir, name)));
  }

  read(path: string): Value | undefined {
    const known = this.#files.get(path);
    try {
      const stat = statSync(path, { throwIfNoEntry: false });
      if (!stat?.isFile()) return void this.#forget(path);
      const stamp = stampOf(stat);
      if (known?.stamp === stamp) return known.value;
      if (stat.size > LARGEST_FILE) throw new RangeError('too large');
      const json = JSON.parse(new TextDecoder().decode(withOpen(path, (fd) => readFileSync(fd))));
      const value = this.#parse(json, path, Math.floor(stat.mtimeMs));
      this.#files.set(path, { stamp, value });
      this.revision += 1;
      return value;
    } catch (error) {
      if (isMissing(error)) return void this.#forget(path);
      if (!known || known.stamp) this.revision += 1;
      // A read can catch half a file. The last good value stands until the rest arrives.
      this.#files.set(path, { value: known?.value });
      return known?.value;
    }
  }

  /** The same list until a file changes. */
  get values(): NonNullable<Value>[] {
    return this.#summarize().values;
  }

  get broken(): number {
    return this.#summarize().broken;
  }

  #summarize() {
    if (this.#summary.revision === this.revision) return this.#summary;
    const files = [...this.#files.values()];
    this.#summary = {
      revision: this.revision,
      values: files.map(({ value }) => value).filter((value) => value != null),
      broken: files.filter(({ stamp }) => !stamp).length + Number(this.#isUnlisted),
    };
    return this.#summary;
  }

  #forget(path: string): void {
    if (this.#files.delete(path)) this.revision += 1;
  }
}
