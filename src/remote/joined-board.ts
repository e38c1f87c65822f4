import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { reuseUnchanged } from '../core/board/changes.ts';
import { joinBoards, splitId } from '../core/board/remote.ts';
import type { Board } from '../core/session/session.ts';
import { MINUTE } from '../core/thresholds.ts';
import type { BoardEvents, LiveBoard } from '../hub/board/live-board.ts';
import { Host } from './host.ts';

/** However fast a host sends changes, the board is joined no more often than this. */
const GATHER = 20;
/** How long hosts stay followed after a read, so that a polling status bar keeps one stream open. */
const WANTED_FOR = MINUTE;

/** What a surface is shown: this machine's board alone, or with other machines' rows in it. */
export interface ShownBoard
  extends Pick<LiveBoard, 'latest' | 'preview' | 'current' | 'rescan' | 'demand'> {
  events: Record<'on' | 'off', (name: keyof BoardEvents, listener: () => void) => unknown>;
}

/** For a surface, which both listens and keeps the board in demand. Returns the way to stop. */
export function follow(board: ShownBoard, onChange: () => void): () => void {
  const release = board.demand();
  board.events.on('change', onChange);
  return () => {
    board.events.off('change', onChange);
    release();
  };
}

/** Only surfaces and alerts read this. Whatever works on this machine's sessions reads the `LiveBoard`. */
export class JoinedBoard implements ShownBoard {
  /** Tells this hub from any other, whatever name it is reached by. */
  readonly hubId = randomUUID();
  readonly #live: LiveBoard;
  readonly hosts: Host[];
  readonly events = new EventEmitter<BoardEvents>().setMaxListeners(0);
  #joined?: { own: Board; board: Board };
  #hasNews = false;
  #isKeptCurrent = false;
  #gathering?: NodeJS.Timeout;
  #lingering?: NodeJS.Timeout;

  constructor(live: LiveBoard, names: string[]) {
    this.#live = live;
    live.events.on('change', () => this.events.emit('change'));
    const isKnown = (id: string, asker: Host) =>
      id === this.hubId || this.hosts.some((host) => host !== asker && host.link?.hubId === id);
    this.hosts = names.map((name) => new Host(name, { isKnown, onChange: () => this.#changed() }));
  }

  get latest(): Board {
    const [own, last] = [this.#live.latest, this.#joined];
    if (this.hosts.length === 0) return own;
    if (last?.own === own && !this.#hasNews) return last.board;
    const joined = joinBoards(own, this.hosts);
    this.#hasNews = false;
    this.#joined = { own, board: last ? reuseUnchanged(last.board, joined) : joined };
    return this.#joined.board;
  }

  preview = () => this.#live.preview();

  async current(): Promise<Board> {
    this.#want();
    await Promise.all([this.#live.current(), ...this.hosts.map(({ caughtUp }) => caughtUp)]);
    return this.latest;
  }

  /** The user has asked for a fresh look, so no host waits out its back-off. */
  async rescan(): Promise<Board> {
    this.connect();
    await this.#live.rescan();
    return this.latest;
  }

  demand(): () => void {
    const release = this.#live.demand();
    this.#want();
    return () => {
      release();
      this.#want();
    };
  }

  keepCurrent(): void {
    this.#isKeptCurrent = true;
    this.#live.keepCurrent();
    this.#want();
  }

  /** The host that a session or a request is on, and its id there. None for this machine's. */
  find(joinedId: string): { host: Host; id: string } | undefined {
    const { id, host: name } = splitId(joinedId);
    const host = this.hosts.find((one) => one.name === name);
    return host && { host, id };
  }

  connect(): void {
    for (const host of this.hosts) host.connect();
  }

  close(): void {
    clearTimeout(this.#gathering);
    clearTimeout(this.#lingering);
    for (const host of this.hosts) host.close();
  }

  #want(): void {
    if (this.hosts.length === 0) return;
    const tell = (isWanted: boolean) => {
      for (const host of this.hosts) host.want(isWanted);
    };
    tell(true);
    clearTimeout(this.#lingering);
    if (this.#live.isInDemand || this.#isKeptCurrent) return;
    this.#lingering = setTimeout(tell, WANTED_FOR, false).unref();
  }

  #changed(): void {
    this.#hasNews = true;
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.events.emit('change');
    }, GATHER);
  }
}
