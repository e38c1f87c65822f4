import { same } from '../../core/board/changes.ts';
import { overlapsOf, type Unmerged } from '../../core/changes/overlaps.ts';
import { type GitFields, noDiff, summaryOf } from '../../core/changes/summary.ts';
import { differenceById } from '../../core/incremental/difference.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { SessionDiff } from '../../core/session/session.ts';
import { DAY } from '../../core/thresholds.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { ChangeReader, SessionFinding } from './reader.ts';

/** Long enough for every sign of one turn's end to come in, so that they cost one reading. */
const GATHER = 300;
const MID_TURN = 'mid-turn';

interface Known extends Unmerged, Pick<GitFields, 'changes'> {
  root: string;
}

/** Keeps `changes` and `overlaps` on the rows. It runs git when a turn ends or someone asks. */
export class ChangeTracker {
  readonly #live: LiveBoard;
  readonly #known = new Map<string, Known>();
  /** What each session's last turn looked like. */
  readonly #stamps = new Map<string, string>();
  #sessions: ResolvedSession[] = [];
  readonly #due = new Set<string>();
  #reader?: Promise<ChangeReader>;
  #gathering?: NodeJS.Timeout;

  constructor(live: LiveBoard) {
    this.#live = live;
    live.events.on('rebuild', (sessions, now) => this.#notice(sessions, now));
  }

  /** A session's changes as they are now. Its row is brought up to date with them. */
  async diffOf(session: ResolvedSession): Promise<SessionDiff> {
    return (await this.#read([session], true)) ?? noDiff('unreadable');
  }

  #notice(sessions: ResolvedSession[], now: number): void {
    const { changed, removed } = differenceById(this.#sessions, sessions);
    this.#sessions = sessions;
    for (const session of changed) {
      const { id, prompted, live, unseen, lastActiveAt } = session;
      if (!prompted || !(live || unseen || now - lastActiveAt < DAY)) {
        removed.push(id);
        continue;
      }
      const last = this.#stamps.get(id);
      const stamp = stampOf(session) ?? last ?? MID_TURN;
      this.#stamps.set(id, stamp);
      if (stamp !== last && (stamp !== MID_TURN || !last)) this.#due.add(id);
    }
    // One that has left the board no longer overlaps with any.
    for (const id of removed) if (this.#stamps.delete(id) && this.#known.has(id)) this.#due.add(id);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#due.size === 0 || this.#gathering) return;
    this.#gathering = setTimeout(async () => {
      const wanted = this.#sessions.filter(this.#isOutdatedBy([...this.#due]));
      this.#due.clear();
      await this.#read(wanted, false).catch(console.error);
      this.#gathering = undefined;
      this.#schedule();
    }, GATHER).unref();
  }

  /** A turn may have committed what another session left, or merged one side of an overlap. */
  #isOutdatedBy(ids: string[]) {
    const ended = ids.flatMap((id) => this.#known.get(id) ?? []);
    return ({ id }: ResolvedSession) => {
      if (!this.#stamps.has(id)) return false;
      const { root, repository, changes } = this.#known.get(id) ?? {};
      const overlaps = this.#live.gitFields.get(id)?.overlaps ?? [];
      const touches = (one: Known) =>
        (changes?.uncommitted && one.root === root) ||
        (overlaps.length > 0 && one.repository === repository);
      return ids.includes(id) || ended.some(touches);
    };
  }

  /** Gives the first wanted session's diff. */
  async #read(wanted: ResolvedSession[], withHunks: boolean): Promise<SessionDiff | undefined> {
    this.#reader ??= import('./reader.ts').then(
      ({ ChangeReader }) => new ChangeReader((one) => this.#live.agentOf(one)?.conversations),
    );
    let first: SessionDiff | undefined;
    for await (const finding of (await this.#reader).read(wanted, this.#sessions, withHunks)) {
      if (finding.id === wanted[0]?.id) first = finding.diff;
      this.#note(finding);
    }
    await this.#publish();
    return first;
  }

  #note({ id, diff, workplace, unmerged: files }: SessionFinding): void {
    if (!workplace) return void this.#known.delete(id);
    const { root, repository } = workplace;
    this.#known.set(id, { id, root, repository, files, changes: summaryOf(diff) });
  }

  async #publish(): Promise<void> {
    const isLive = new Map(this.#sessions.map(({ id, live }) => [id, live]));
    for (const id of this.#known.keys()) if (!isLive.has(id)) this.#known.delete(id);
    const live = [...this.#known.values()].filter(({ id }) => isLive.get(id));
    const fields = [...this.#known.values()].map((known): [string, GitFields] => {
      const overlaps = isLive.get(known.id) ? overlapsOf(known, live) : [];
      return [known.id, { changes: known.changes, overlaps }];
    });
    if (same(fields, [...this.#live.gitFields])) return;
    this.#live.gitFields = new Map(fields);
    await this.#live.refresh();
  }
}

/** Differs after each turn. A session that waits has neither begun nor ended one. */
function stampOf({ state, live, snapshot }: ResolvedSession): string | undefined {
  if (state === 'waiting') return undefined;
  return state === 'working' ? MID_TURN : `${snapshot.times.finishedAt} ${live}`;
}
