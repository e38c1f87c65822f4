import { stampOf, statOf } from '../../../system/files.ts';
import type { FileCursor } from '../../../system/json-lines/cursor.ts';
import { readForward } from '../../../system/json-lines/forward.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { labelOf } from './head.ts';

/** The threads' names. No rollout holds its own: they are all appended to one file. */
export class ThreadNames {
  readonly #path: string;
  readonly #names = new Map<unknown, string | undefined>();
  #stamp?: string;
  #cursor?: FileCursor;

  constructor(path: string) {
    this.#path = path;
  }

  of = (threadId: string) => this.#names.get(threadId);

  refresh(): this {
    const stat = statOf(this.#path);
    if (!stat?.isFile() || stampOf(stat) === this.#stamp) return this;
    try {
      for (let isLast = false; !isLast; ) {
        ({ cursor: this.#cursor, isLast } = readForward(this.#path, this.#cursor, (bytes) => {
          const entry = parseObject(bytes);
          if (entry) this.#names.set(entry.id, labelOf(entry.thread_name));
          return entry !== undefined;
        }));
      }
      this.#stamp = stampOf(stat);
    } catch {
      // Threads go by their folders' names until it can be read.
    }
    return this;
  }
}
