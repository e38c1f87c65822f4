// Listens to a daemon that is already running. It follows no thread, since that would keep it loaded.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { SECOND } from '../../../core/thresholds.ts';
import { flag, id, label, maybe, text } from '../../../system/fields.ts';
import {
  type Connection,
  connectTo,
  isAbsent,
  type Message,
  OBSERVER,
  Refusal,
} from './connection.ts';

const ANSWERS_WITHIN = 2 * SECOND;

const Status = v.pipe(
  v.object({
    type: v.picklist(['notLoaded', 'idle', 'active', 'systemError']),
    activeFlags: v.optional(v.array(v.picklist(['waitingOnApproval', 'waitingOnUserInput'])), []),
  }),
  v.transform(({ type, activeFlags }) => activeFlags[0] ?? type),
);
const Change = v.object({ threadId: id, status: Status });
const Listing = v.object({ data: v.array(id) });
const Reading = v.object({
  thread: v.object({
    status: Status,
    ephemeral: flag,
    cwd: text,
    name: label,
    originator: text,
    threadSource: text,
    parentThreadId: maybe(id),
  }),
});

/** A thread that the daemon has loaded. One that has changed is a new object. */
export type DaemonThread = v.InferOutput<typeof Reading>['thread'] & {
  /** Unknown for the status that it had when it was first heard of. */
  changedAt?: number;
  /** Names whatever can be answered in this status, so that a late answer can't meet a later request. */
  offerId: string;
};

export class Observer {
  readonly threads = new Map<string, DaemonThread>();
  /** The daemon is there, but has said something unexpected or nothing at all. */
  isConfused = false;
  readonly #socket: string;
  readonly #onNews: (about: 'status' | 'clients') => void;
  #connection?: Connection;
  #connecting?: Promise<void>;
  /** Set once it is closed, or has seen its name put on the user's requests. */
  #staysAway = false;

  constructor(socket: string, onNews: (about: 'status' | 'clients') => void) {
    this.#socket = socket;
    this.#onNews = onNews;
  }

  /** Resolves once it knows the loaded threads, or that it can't. */
  async connect(): Promise<void> {
    if (this.#staysAway || (this.#connection && !this.#connecting)) return;
    this.#connecting ??= this.#open()
      .catch((error) => this.#drop(!isAbsent(error)))
      .finally(() => (this.#connecting = undefined));
    return this.#connecting;
  }

  /** Has a thread's row offer a new request, where its status hides that one has followed another. */
  renew(threadId: string): void {
    const thread = this.threads.get(threadId);
    if (thread) this.#keep(threadId, thread);
    this.#onNews('status');
  }

  disconnect(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.close();
  }

  close(): void {
    this.#staysAway = true;
    this.disconnect();
  }

  async #open(): Promise<void> {
    let own: Connection | undefined;
    const isCurrent = () => own !== undefined && own === this.#connection;
    // An answer may be older than news that overtook it, so news waits for the answers before it.
    let turns = Promise.resolve();
    const hearInTurn = (message: Message) => {
      turns = turns
        .then(() => (isCurrent() ? this.#hear(message) : undefined))
        .catch(() => void (isCurrent() && this.#drop(true)));
    };
    own = await connectTo(this.#socket, {
      name: OBSERVER,
      timeLimit: ANSWERS_WITHIN,
      onMessage: hearInTurn,
      onClose: (isGarbled) => isCurrent() && this.#drop(isGarbled),
    });
    this.#connection = own;
    this.#staysAway ||= own.userAgent.includes(OBSERVER);
    if (this.#staysAway) return this.#drop(true);
    turns = this.#list(own);
    return turns;
  }

  async #list(connection: Connection): Promise<void> {
    const { data } = v.parse(Listing, await connection.call('thread/loaded/list'));
    this.threads.clear();
    await Promise.all(data.map((threadId) => this.#ask(threadId)));
    this.isConfused = false;
    this.#onNews('clients');
  }

  #keep(threadId: string, thread: Omit<DaemonThread, 'offerId'>): void {
    this.threads.set(threadId, { ...thread, offerId: randomUUID() });
  }

  #drop(isConfused: boolean): void {
    const isNews = this.threads.size > 0 || isConfused !== this.isConfused;
    this.disconnect();
    this.threads.clear();
    this.isConfused = isConfused;
    if (isNews) this.#onNews('clients');
  }

  async #hear({ method, params }: Message): Promise<void> {
    switch (method) {
      case 'thread/status/changed':
        return this.#change(v.parse(Change, params));
      case 'thread/started':
        return this.#askIfNew(v.parse(v.object({ id }), params.thread).id);
      case 'thread/closed':
        return this.#change(v.parse(Change, { ...params, status: { type: 'notLoaded' } }));
      case 'turn/started':
      case 'turn/completed':
        return this.#leaveSubagents();
      // It follows any client's resuming of a thread, which nothing else announces.
      case 'thread/goal/cleared':
      case 'thread/goal/updated':
        return this.#onNews('clients');
    }
  }

  async #change({ threadId, status }: v.InferOutput<typeof Change>): Promise<void> {
    const [thread, changedAt] = [this.threads.get(threadId), Date.now()];
    if (status === 'notLoaded') this.threads.delete(threadId);
    else if (!thread) return this.#askIfNew(threadId);
    else if (status !== thread.status) this.#keep(threadId, { ...thread, status, changedAt });
    if (!thread?.ephemeral) this.#onNews('status');
    this.#leaveSubagents();
  }

  /** The daemon subscribes every client to each new subagent, unannounced, which would keep it loaded. */
  #leaveSubagents(): void {
    for (const [threadId, { parentThreadId }] of this.threads) {
      if (parentThreadId)
        this.#connection?.call('thread/unsubscribe', { threadId }).catch(() => {});
    }
  }

  async #askIfNew(threadId: string): Promise<void> {
    if (this.threads.has(threadId)) return;
    try {
      await this.#ask(threadId);
    } catch (error) {
      // A thread may be announced before it can be read. Its next change asks again.
      if (!(error instanceof Refusal) && this.#connection) throw error;
    }
    this.#onNews('status');
    this.#leaveSubagents();
  }

  async #ask(threadId: string): Promise<void> {
    const { thread } = v.parse(Reading, await this.#connection?.call('thread/read', { threadId }));
    if (thread.status !== 'notLoaded') this.#keep(threadId, thread);
  }
}
