import type { GitFields } from '../changes/summary.ts';
import type { Clock } from '../clock.ts';
import { changedKeys, concat, difference } from '../incremental/difference.ts';
import { KeyedList } from '../incremental/keyed-list.ts';
import { Memo } from '../incremental/memo.ts';
import type { Marks } from '../marks/marks.ts';
import { upkeepOf } from '../marks/upkeep.ts';
import { offerOf, wasOpen } from '../restore/offer.ts';
import type { Remembered } from '../restore/remember.ts';
import { mergeChecks, type PullRequestCheck } from '../session/pull-requests.ts';
import { type Queue, unsentNotices } from '../session/queue.ts';
import { pullRequestsOf, type ResolvedSession } from '../session/resolve.ts';
import type { ArchiveReason, Board } from '../session/session.ts';
import type { AgentState, Snapshot } from '../session/snapshot.ts';
import { findReplaced } from './archive.ts';
import { type Placed, placeSession } from './placed.ts';
import { Rows } from './rows.ts';

/** A snapshot, or a map of marks or git's fields, that is the same object as last time is unchanged. */
export interface BoardInputs {
  agents: AgentState[];
  marks: ReadonlyMap<string, Marks>;
  /** What `gh` has said of pull requests, which outweighs what an agent knows. */
  prChecks?: ReadonlyMap<string, PullRequestCheck>;
  queue?: Queue;
  /** What git has said of each session's changes. */
  gitFields?: ReadonlyMap<string, GitFields>;
  /** The sessions that were open in terminals until a shutdown. */
  remembered?: Remembered[];
  /** Include the sessions that have left the board. */
  all?: boolean;
}

/** What bears on a session besides its snapshot. */
interface Context {
  marks: ReadonlyMap<string, Marks>;
  checks: ReadonlyMap<string, PullRequestCheck>;
  cutOff: ReadonlyMap<string, boolean>;
  replaced: ReadonlyMap<string, ArchiveReason>;
}

/** Makes one board after another, and judges only the sessions that something has changed for. */
export class Assembler {
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #placed = new Memo(placeSession);
  readonly #resolved = new KeyedList<ResolvedSession>();
  readonly #rows = new Rows();
  #lastSnapshots: Snapshot[] = [];
  #context?: Context;

  /** One of the last board's sessions, or one that has left it. */
  get(id: string): ResolvedSession | undefined {
    return this.#resolved.get(id);
  }

  /** The board, and the changes that its marks need. It is built as if they were stored already. */
  assemble(inputs: BoardInputs, clock: Clock) {
    const { agents, marks, prChecks = new Map(), remembered = [], queue, all } = inputs;
    const snapshots = concat(agents.map((agent) => agent.snapshots));
    const changed = this.#takeSnapshots(snapshots);
    const hasNewRun = changed.some(({ listing }) => listing?.run);
    const context: Context = {
      marks,
      checks: mergeChecks(...agents.map((agent) => agent.prChecks), prChecks),
      cutOff: new Map(remembered.filter(wasOpen).map(({ id }) => [id, true])),
      replaced: (!hasNewRun && this.#context?.replaced) || findReplaced(snapshots),
    };
    const ids = [...changed.map(({ fields }) => fields.id), ...this.#placed.due(clock)];
    let placed = this.#place(ids, context, clock);
    const judged = [...placed.values()].flatMap((one) => one?.resolved ?? []);
    const upkeep = upkeepOf(marks, judged);
    if (upkeep.size > 0) {
      const kept = { ...context, marks: new Map([...marks, ...upkeep]) };
      placed = new Map([...placed, ...this.#place([], kept, clock)]);
    }

    const notices = agents.flatMap((agent) => agent.notices);
    const datesTrusted = !notices.some(({ code }) => code === 'records-undated');
    const { gitFields } = inputs;
    const sessions = this.#rows.update(placed, { all, queue, gitFields, datesTrusted }, clock);
    const queued = [...(queue?.all.keys() ?? [])].flatMap((id) => this.#rows.get(id) ?? []);
    const board: Board = {
      version: 1,
      sessions,
      notices: [...unsentNotices(queued), ...notices],
      folders: agents.flatMap((agent) => agent.folders),
      usage: agents.flatMap((agent) => agent.usage),
    };
    const restore = offerOf(remembered, (id) => this.get(id));
    if (restore) board.restore = restore;
    return { board, resolvedSessions: this.#resolved.list, upkeep };
  }

  /** Returns the snapshots that have come or gone. */
  #takeSnapshots(snapshots: Snapshot[]): Snapshot[] {
    const { added, removed } = difference(this.#lastSnapshots, snapshots);
    this.#lastSnapshots = snapshots;
    for (const { fields } of removed) this.#snapshots.delete(fields.id);
    for (const snapshot of added) this.#snapshots.set(snapshot.fields.id, snapshot);
    return [...removed, ...added];
  }

  /** Judges these sessions and those that the context has changed for. One that has gone has no value. */
  #place(ids: string[], context: Context, clock: Clock): Map<string, Placed | undefined> {
    const placed = new Map<string, Placed | undefined>();
    for (const id of new Set([...ids, ...this.#affectedBy(context)])) {
      const snapshot = this.#snapshots.get(id);
      const one = snapshot && this.#placed.of(id, inputsOf(snapshot, context), clock);
      placed.set(id, one);
      if (one) this.#resolved.set(id, one.resolved);
      else for (const held of [this.#placed, this.#resolved]) held.delete(id);
    }
    this.#context = context;
    return placed;
  }

  #affectedBy({ marks, checks, cutOff, replaced }: Context): string[] {
    const last = this.#context;
    if (!last) return [];
    const urls = new Set(changedKeys(last.checks, checks));
    const isChecked = ({ prs }: ResolvedSession) => prs.some(({ url }) => urls.has(url));
    return [
      ...changedKeys(last.marks, marks),
      ...changedKeys(last.cutOff, cutOff),
      ...changedKeys(last.replaced, replaced),
      ...(urls.size > 0 ? this.#resolved.list.filter(isChecked).map(({ id }) => id) : []),
    ];
  }
}

function inputsOf(snapshot: Snapshot, { marks, checks, cutOff, replaced }: Context) {
  const { id } = snapshot.fields;
  const stored = marks.get(id);
  return {
    snapshot,
    stored,
    checks: pullRequestsOf(snapshot, stored).map(({ url }) => checks.get(url)),
    wasOpen: cutOff.has(id),
    replaced: replaced.get(id),
  };
}

/** Assembles one board, keeping nothing for a next one. */
export const assemble: Assembler['assemble'] = (...given) => new Assembler().assemble(...given);
