import { randomUUID } from 'node:crypto';
import { inverseOf, type Marking, patched, patchFor } from '../../core/marks/marking.ts';
import type { Marks } from '../../core/marks/marks.ts';
import { addressOfTyped } from '../../core/session/pull-requests.ts';
import type { Session } from '../../core/session/session.ts';
import type { Marked } from '../../protocol/replies.ts';
import type { MarkStore } from '../../store/marks.ts';
import { FieldRejection, Rejection, saving } from '../server/rejection.ts';
import type { LiveBoard } from './live-board.ts';

type Patches = Map<string, Marks>;

export const MOST_UNDOS = 100;

/** Carries out the user's markings. By the time one is answered it is on disk and on the board. */
export class Marker {
  readonly #live: LiveBoard;
  readonly #store: MarkStore;
  readonly #undos = new Map<string, Patches>();

  constructor(live: LiveBoard, store: MarkStore) {
    this.#live = live;
    this.#store = store;
  }

  /** Sessions that have left the board meanwhile are passed over, unless that is all of them. */
  async mark(ids: string[], marking: Marking): Promise<Marked> {
    const wanted = new Set(ids);
    const sessions = (await this.#live.current()).sessions.filter(({ id }) => wanted.has(id));
    if (sessions.length === 0) throw new Rejection(404, 'no-such-session');
    const now = Date.now();
    const patches = new Map(
      sessions.map((one) => [one.id, patchFor(meant(marking, one), one, now)]),
    );

    const undo = randomUUID();
    this.#undos.set(undo, await this.#apply(patches));
    for (const old of [...this.#undos.keys()].slice(0, -MOST_UNDOS)) this.#undos.delete(old);
    return { count: sessions.length, undo };
  }

  /** Settles a session and takes off the pin that would keep it in sight. */
  async putAway(id: string): Promise<void> {
    await this.mark([id], { action: 'unpin' });
    await this.mark([id], { action: 'settle' });
  }

  async undo(token: string): Promise<void> {
    const patches = this.#undos.get(token);
    if (!patches) throw new Rejection(404, 'nothing-to-undo');
    await this.#apply(patches);
    this.#undos.delete(token);
  }

  /** Returns the patches that take these back. */
  async #apply(patches: Patches): Promise<Patches> {
    saving(() => this.#store.retry());
    const updates: Patches = new Map();
    const inverses: Patches = new Map();
    for (const [id, patch] of patches) {
      const before = this.#store.all.get(id) ?? {};
      updates.set(id, patched(before, patch));
      inverses.set(id, inverseOf(patch, before));
    }
    saving(() => this.#store.save(updates));
    await this.#live.refresh();
    return inverses;
  }
}

function meant(marking: Marking, { prs }: Session): Marking {
  if (marking.action !== 'link' || !marking.url) return marking;
  const url = addressOfTyped(marking.url, prs);
  if (!url) throw new FieldRejection('bad-link', 'url', marking.url);
  return { action: 'link', url };
}
