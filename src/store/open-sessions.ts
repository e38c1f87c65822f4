import { join, sep } from 'node:path';
import * as v from 'valibot';
import { same } from '../core/board/changes.ts';
import { concat, difference } from '../core/incremental/difference.ts';
import { Filtered } from '../core/incremental/filtered.ts';
import { wasOpen } from '../core/restore/offer.ts';
import { type Remembered, remember, STATUSES } from '../core/restore/remember.ts';
import type { AgentState, Snapshot } from '../core/session/snapshot.ts';
import { stampOf, statOf } from '../system/files.ts';
import { BOOTED_AT } from '../system/process-table.ts';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

const LARGEST = 4 * 1024 * 1024;

const text = v.optional(v.string());
const number = v.optional(v.number());
const Saved = v.object({
  stoppedAt: v.number(),
  sessions: v.array(
    v.object({
      id: v.string(),
      status: v.picklist(STATUSES),
      at: v.number(),
      lastSign: v.number(),
      state: v.picklist(['working', 'waiting', 'error', 'idle']),
      title: v.string(),
      cwd: text,
      profileDir: text,
      pid: number,
      tmux: v.optional(
        v.object({ session: v.string(), socket: text, window: text, index: number }),
      ),
    }),
  ),
});

const mayBeOpen = ({ fields }: Snapshot) => fields.live || !fields.certain;

/** The sessions that are open in terminals, or lately were. A bad file counts as none. */
export class OpenSessions {
  readonly #path?: string;
  #saved: v.InferOutput<typeof Saved> = { stoppedAt: 0, sessions: [] };
  #sessions: Remembered[] = [];
  #stamp?: string;
  #isWatching = false;
  #last: Snapshot[] = [];
  readonly #open = new Filtered(mayBeOpen);

  /** The demo has no `stateDir`. */
  constructor(stateDir?: string) {
    this.#path = stateDir && join(stateDir, 'open-sessions.json');
    this.#load();
  }

  get all(): Remembered[] {
    return this.#sessions;
  }

  /** Those to read however old their transcripts are. */
  get ids(): string[] {
    return this.all.flatMap((one) => (one.status === 'open' || wasOpen(one) ? one.id : []));
  }

  /** Catches up with the agents, in memory alone. */
  follow(agents: AgentState[], now: number): Remembered[] {
    const stamp = this.#stamp;
    this.#load();
    const folders = agents.flatMap((agent) => agent.folders);
    const all = concat(agents.map((agent) => agent.snapshots));
    const { added } = difference(this.#last, all);
    const open = this.#open.of(all);
    this.#last = all;
    // The closed ones have nothing new to say until another joins them.
    const hasNews = stamp !== this.#stamp || [...added].some((one) => !mayBeOpen(one));
    const snapshots = hasNews ? all : open;
    this.#sessions = remember(this.all, snapshots, {
      now,
      bootedAt: BOOTED_AT,
      isWatching: this.#isWatching,
      stoppedAt: this.#saved.stoppedAt,
      isRead: (dir) => folders.some(({ path, found }) => found && path.startsWith(dir + sep)),
    });
    this.#isWatching = true;
    return this.all;
  }

  update(id: string, change: Partial<Remembered>): void {
    this.#sessions = this.all.map((one) => (one.id === id ? { ...one, ...change } : one));
  }

  /** Writes only a change. `stoppedAt` is for a hub that is ending. */
  save(stoppedAt = this.#saved.stoppedAt): void {
    const saved = { stoppedAt: this.all.length > 0 ? stoppedAt : 0, sessions: this.all };
    if (!this.#path || same(saved, this.#saved)) return;
    writePrivateFile(this.#path, JSON.stringify(saved));
    [this.#saved, this.#stamp] = [saved, this.#stampNow()];
  }

  /** `rookery restore` writes it too, beside a hub that reads other folders. */
  #load(): void {
    const stamp = this.#stampNow();
    if (!this.#path || stamp === this.#stamp) return;
    this.#stamp = stamp;
    try {
      this.#saved = v.parse(Saved, JSON.parse(`${readSmallFile(this.#path, LARGEST)}`));
      this.#sessions = this.#saved.sessions;
    } catch {
      // What is in memory stands, and the agents' files still tell of the last shutdown.
    }
  }

  #stampNow(): string | undefined {
    const stats = statOf(this.#path ?? '');
    return stats && stampOf(stats);
  }
}
