import { join } from 'node:path';
import { same } from '../../../core/board/changes.ts';
import { stampOf, statOf } from '../../../system/files.ts';
import { text, whole } from '../../../system/json-lines/json.ts';
import { ENDING, withFile } from '../../../system/json-lines/open-file.ts';
import type { Profile } from '../facts.ts';
import { parseLine } from '../transcript/records.ts';

const QUIT = /^\{"display":"(?:\/?(?:exit|quit)|:w?q!?) *",.*/gm;

/**
 * When `/exit` was typed, by session. The end of the prompt history is the one place that tells it
 * from a signal. No other line is parsed.
 */
export class Quits {
  times: ReadonlyMap<string, number> = new Map();
  readonly #path: string;
  #stamp = '';

  constructor(profile: Profile) {
    this.#path = join(profile.dir, 'history.jsonl');
  }

  /** Returns whether there is news. */
  read(): boolean {
    const stats = statOf(this.#path);
    if (!stats?.isFile() || stampOf(stats) === this.#stamp) return false;
    this.#stamp = stampOf(stats);
    const found = (this.#ending(stats.size).match(QUIT) ?? []).map((line) => {
      const { sessionId, timestamp } = parseLine(Buffer.from(line)) ?? {};
      return [text(sessionId) ?? '', whole(timestamp)] as const;
    });
    const before = this.times;
    this.times = new Map(found);
    return !same([...before], [...this.times]);
  }

  #ending(size: number): string {
    try {
      return withFile(this.#path, size, (read) => `${read(Math.max(0, size - ENDING), size)}`);
    } catch {
      return '';
    }
  }
}
