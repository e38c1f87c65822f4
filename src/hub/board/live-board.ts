import { EventEmitter, once } from 'node:events';
import type { Agent } from '../../agents/agent.ts';
import { Assembler, assemble } from '../../core/board/board.ts';
import { same } from '../../core/board/changes.ts';
import type { GitFields } from '../../core/changes/summary.ts';
import { Clock } from '../../core/clock.ts';
import type { Marks } from '../../core/marks/marks.ts';
import { heldByMarks } from '../../core/marks/upkeep.ts';
import type { Ledger } from '../../core/session/pr-schedule.ts';
import type { Queue } from '../../core/session/queue.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { Board, Notice, Session } from '../../core/session/session.ts';
import type { AgentState, Snapshot } from '../../core/session/snapshot.ts';
import { PULSE, SECOND } from '../../core/thresholds.ts';
import type { MarkStore } from '../../store/marks.ts';
import type { OpenSessions } from '../../store/open-sessions.ts';

/** The delay before a rebuild: long enough to merge one write's events, and too short to be seen. */
const GATHER = { polled: 10, otherwise: SECOND };
/** However many sessions write, the board rests this long between two rebuilds. */
const REST = 30;
const POLL_EVERY = 2 * SECOND;
/** One poll in this many also looks for new folders and settings. */
const POLLS_A_ROUND = 4;
/** How many sessions are kept read only because they were asked for. */
const MOST_RECALLED = 8;

export interface BoardEvents {
  /** The board differs from the one before. */
  change: [];
}

interface LiveEvents extends BoardEvents {
  /** The rules have run again, whether or not that changed the board. */
  rebuild: [resolvedSessions: ResolvedSession[], now: number];
  preview: [Board];
  /** A poll has ended. There are polls only while the board is in demand. */
  poll: [];
  /** The machine slept between these times. It can be told only while the board is polled. */
  wake: [from: number, to: number];
}

/** Keeps the board. Unless that is in demand or kept current, it sets no timer and only answers changes. */
export class LiveBoard {
  readonly events = new EventEmitter<LiveEvents>().setMaxListeners(0);
  /** What git has said of each session. Whoever replaces it calls `refresh`. */
  gitFields: ReadonlyMap<string, GitFields> = new Map();
  /** Set before the first board is built, by a hub that remembers them. */
  openSessions?: OpenSessions;
  readonly #agents: Agent[];
  readonly #marks: MarkStore;
  readonly #ledger?: Ledger;
  readonly #queue?: Queue;
  readonly #assembler = new Assembler();
  readonly #demands = new Set<symbol>();
  #states = new Map<Agent, AgentState>();
  #board: Board = { version: 1, sessions: [], notices: [], folders: [], usage: [] };
  #hubNotices: Notice[] = [];
  #recalled: string[] = [];
  #preview?: Board;
  #stale = true;
  #goodUntil = 0;
  #builtAt = 0;
  #turns: Promise<unknown> = Promise.resolve();
  #gathering?: NodeJS.Timeout;
  #beats = 0;
  #polling?: NodeJS.Timeout;
  #isKeptCurrent = false;
  #awakeAt = 0;

  constructor(agents: Agent[], marks: MarkStore, ledger?: Ledger, queue?: Queue) {
    this.#queue = queue;
    this.#ledger = ledger;
    this.#agents = agents;
    this.#marks = marks;
    for (const agent of agents) agent.watch(() => this.#changed());
  }

  /** The sessions in use, which are known long before the first board. Absent once that is built. */
  async preview(): Promise<Board | undefined> {
    if (this.#states.size > 0) return undefined;
    return this.#preview ?? (await once(this.events, 'preview'))[0];
  }

  get latest(): Board {
    return this.#board;
  }

  get snapshots(): Snapshot[] {
    return [...this.#states.values()].flatMap(({ snapshots }) => snapshots);
  }

  get isInDemand(): boolean {
    return this.#demands.size > 0;
  }

  /** Polls the agents for changes that raise no event, and returns the board. */
  current(brief = false): Promise<Board> {
    return this.#inTurn(async () => {
      const news = await Promise.all(this.#agents.map((agent) => agent.poll(brief)));
      if (news.includes(true) || this.#stale || Date.now() >= this.#goodUntil)
        await this.#rebuild();
    });
  }

  /** Rereads everything, for when files are known to have changed and their events may be late. */
  rescan(): Promise<Board> {
    return this.#inTurn(() => this.#rebuild(true));
  }

  /** Rebuilds the board after the marks or the checks of pull requests have changed. */
  refresh(): Promise<Board> {
    return this.#inTurn(() => this.#rebuild());
  }

  /** One session as it is now, and the agent that it belongs to. */
  async find(id: string): Promise<{ resolved: ResolvedSession; agent: Agent } | undefined> {
    await this.current();
    return this.lookUp(id);
  }

  /** As `find`, having read its conversation however old that is. This puts no row on the board. */
  async recall(id: string): ReturnType<LiveBoard['find']> {
    const key = (await this.find(id))?.resolved.snapshot.conversationId ?? id;
    const isRead = this.#recalled.includes(key);
    this.#recalled = [...this.#recalled.filter((one) => one !== key), key].slice(-MOST_RECALLED);
    if (!isRead) await this.refresh();
    return this.lookUp(id);
  }

  /** Its row on the board, or the one that it would have if it had not left. */
  rowOf({ id, snapshot }: ResolvedSession): Session | undefined {
    const onBoard = this.#board.sessions.find((row) => row.id === id);
    if (onBoard) return onBoard;
    const alone = {
      snapshots: [snapshot],
      notices: [],
      folders: [],
      usage: [],
      prChecks: new Map(),
    };
    const inputs = { agents: [alone], marks: this.#marks.all, queue: this.#queue, all: true };
    return assemble(inputs, new Clock(Date.now())).board.sessions[0];
  }

  /** As `find`, on the board as it was last built. */
  lookUp(id: string): { resolved: ResolvedSession; agent: Agent } | undefined {
    const resolved = this.#assembler.get(id);
    const agent = resolved && this.agentOf(resolved);
    return resolved && agent && { resolved, agent };
  }

  agentOf({ id }: ResolvedSession): Agent | undefined {
    const snapshot = this.snapshotOf(id);
    return (
      snapshot && this.#agents.find((one) => this.#states.get(one)?.snapshots.includes(snapshot))
    );
  }

  /** As of the last rebuild. */
  snapshotOf(id: string): Snapshot | undefined {
    return this.#assembler.get(id)?.snapshot;
  }

  /** Puts the hub's own troubles on the board, in place of those it had. */
  showNotices(notices: Notice[]): void {
    this.#hubNotices = notices;
    this.#changed();
  }

  /** For alerts: as a `demand` that never ends, but starts none of the work that only a surface shows. */
  keepCurrent(): void {
    this.#isKeptCurrent = true;
    this.#startPolling();
  }

  /** Emits `wake` if polls were missed. Whatever runs first after a sleep may call it. */
  checkForSleep(): void {
    const [before, now] = [this.#awakeAt, Date.now()];
    this.#awakeAt = now;
    if (this.#polling && now - before > PULSE.asleepAfter) this.events.emit('wake', before, now);
  }

  /** Has the board polled, and rebuilt without delay, until the function returned is called. */
  demand(): () => void {
    const token = Symbol();
    this.#demands.add(token);
    this.#startPolling();
    return () => {
      this.#demands.delete(token);
      if (this.isInDemand || this.#isKeptCurrent) return;
      clearInterval(this.#polling);
      this.#polling = undefined;
    };
  }

  close(): void {
    clearInterval(this.#polling);
    clearTimeout(this.#gathering);
    for (const agent of this.#agents) agent.close();
    this.#marks.close();
  }

  #startPolling(): void {
    this.checkForSleep();
    this.#polling ??= setInterval(() => this.#beat().catch(report), POLL_EVERY);
  }

  async #beat(): Promise<void> {
    this.checkForSleep();
    this.#beats += 1;
    await this.current(this.#beats % POLLS_A_ROUND > 0);
    if (this.isInDemand) this.events.emit('poll');
  }

  #changed(): void {
    this.#stale = true;
    const resting = this.#builtAt + REST - performance.now();
    const wait = Math.max(GATHER[this.#polling ? 'polled' : 'otherwise'], resting);
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#inTurn(async () => this.#stale && (await this.#rebuild())).catch(report);
    }, wait);
  }

  #inTurn(work: () => Promise<unknown>): Promise<Board> {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done.then(() => this.#board);
  }

  async #rebuild(afresh = false): Promise<void> {
    this.#stale = false;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#marks.retry();
    const ids = [...heldByMarks(this.#marks.all), ...(this.openSessions?.ids ?? [])];
    ids.push(...this.#recalled);
    if (this.#states.size === 0) await this.#showInUse();
    await Promise.all(this.#agents.map((agent) => agent.read({ ids, afresh })));
    const clock = new Clock(Date.now());
    this.#states = new Map(this.#agents.map((agent) => [agent, agent.stateAt(clock)]));
    const inputs = {
      agents: [...this.#states.values()],
      remembered: this.openSessions?.follow([...this.#states.values()], clock.now),
      marks: this.#marks.all,
      prChecks: this.#ledger?.checks,
      gitFields: this.gitFields,
      queue: this.#queue,
    };
    const { board, resolvedSessions, upkeep } = this.#assembler.assemble(inputs, clock);
    if (upkeep.size > 0) this.#keep(upkeep);
    board.notices.push(...this.#marks.notices, ...this.#hubNotices);
    this.#goodUntil = clock.nextDeadline;

    if (!same(this.#board, board)) {
      this.#board = board;
      this.events.emit('change');
    }
    this.events.emit('rebuild', resolvedSessions, clock.now);
    this.#builtAt = performance.now();
  }

  async #showInUse(): Promise<void> {
    await Promise.all(this.#agents.map((agent) => agent.read({ only: 'in-use' })));
    const clock = new Clock(Date.now());
    const agents = this.#agents.map((agent) => agent.stateAt(clock));
    this.#preview = assemble({ agents, marks: this.#marks.all }, clock).board;
    this.events.emit('preview', this.#preview);
  }

  #keep(upkeep: Map<string, Marks>): void {
    try {
      this.#marks.save(upkeep);
    } catch (error) {
      report(error);
      this.#marks.assume(upkeep);
    }
  }
}

/** The last good board stays up, and the next change tries again. */
const report = (error: unknown) => console.error(error);
