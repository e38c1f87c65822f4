import { join } from 'node:path';
import * as v from 'valibot';
import type { Queue } from '../core/session/queue.ts';
import { type Queued, UNSENT_CAUSES } from '../core/session/session.ts';
import { OLD_AFTER } from '../core/thresholds.ts';
import { id } from '../system/fields.ts';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

const LARGEST = 1024 * 1024;

// What was still waiting when the file was last written went with that hub's memory.
const Entry = v.object({ id, at: v.number(), unsent: v.nullish(v.picklist(UNSENT_CAUSES), 'hub') });
const Saved = v.array(v.tuple([id, v.array(Entry)]));

/** Which sessions have replies queued, with none of their text, so that even a crash is reported. */
export class QueueStore implements Queue {
  readonly all = new Map<string, Queued[]>();
  readonly isOpen: boolean;
  readonly #path?: string;

  constructor(stateDir?: string, isOpen = false) {
    this.isOpen = isOpen;
    this.#path = stateDir && join(stateDir, 'queued.json');
    if (!this.#path) return;
    try {
      const saved = v.parse(Saved, JSON.parse(`${readSmallFile(this.#path, LARGEST)}`));
      for (const [sessionId, queued] of saved) {
        if (queued.some(({ at }) => at > Date.now() - OLD_AFTER)) this.all.set(sessionId, queued);
      }
    } catch {
      // Most hubs have never had a reply to queue.
    }
  }

  of = (sessionId: string) => this.all.get(sessionId) ?? [];

  set(sessionId: string, queued: Queued[]): void {
    if (queued.length > 0) this.all.set(sessionId, queued);
    else this.all.delete(sessionId);
    try {
      if (this.#path) writePrivateFile(this.#path, JSON.stringify([...this.all]));
    } catch (error) {
      // A full disk is no reason to hold back a reply.
      console.error(error);
    }
  }
}
