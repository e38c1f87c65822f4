import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { takesPlugin } from '../../core/session/agent.ts';
import { isAtRest, MOST_QUEUED, pendingIn } from '../../core/session/queue.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { Queued } from '../../core/session/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { QueueStore } from '../../store/queue.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { findSession } from '../routes/sessions.ts';
import { Rejection } from '../server/rejection.ts';

/** A session that has just opened, or whose hub has, takes this long to get in touch. */
const CONNECTS_WITHIN = 5 * SECOND;
/** A script may send to a job straight after starting it, with others starting beside it. */
const JOB_CONNECTS_WITHIN = 20 * SECOND;
/** One of the user's hooks may drop a prompt, and then no turn follows. */
const TURN_BEGINS_WITHIN = 5 * SECOND;

const takesMessages = ({ snapshot }: ResolvedSession) => snapshot.can.includes('send');

/** Prompts sessions of any agent: at once, or one reply for each turn that ends. Texts stay in memory. */
export class Outbox {
  readonly #live: LiveBoard;
  readonly #store: QueueStore;
  readonly #texts = new Map<string, string>();
  /** By session, the message that is on its way. */
  readonly #delivering = new Map<string, string>();
  readonly #openedAt = Date.now();
  #stopDemand?: () => void;

  constructor(live: LiveBoard, store: QueueStore) {
    this.#live = live;
    this.#store = store;
    live.events.on('rebuild', (sessions) => this.#review(sessions));
  }

  /** Returns whether it was queued. If not, the turn that it starts is on the board by then. */
  async send(id: string, text: string): Promise<boolean> {
    const { resolved } = await findSession(this.#live, id);
    if (!resolved.live) throw new Rejection(409, 'not-running');
    if (!takesPlugin(resolved) && !takesMessages(resolved)) throw new Rejection(409, 'no-messages');
    const patience = this.#patienceFor(resolved);
    if (!(await this.#until(id, takesMessages, patience))) throw new Rejection(409, 'no-plugin');

    const message = { id: randomUUID(), at: Date.now(), unsent: null };
    const isFirst = !this.#delivering.has(id) && pendingIn(this.#store.of(id)).length === 0;
    const isSent = isFirst && (await this.#deliver(id, message.id, text));
    // A new reply takes the place of those that were not sent.
    const pending = pendingIn(this.#store.of(id));
    if (!isSent && pending.length >= MOST_QUEUED) {
      throw new Rejection(409, 'queue-full', `${MOST_QUEUED}`);
    }
    if (!isSent) this.#texts.set(message.id, text);
    if (!isSent || this.#store.all.has(id)) {
      await this.#keep(id, isSent ? pending : [...pending, message]);
    }
    return !isSent;
  }

  textsOf(sessionId: string): { id: string; text: string }[] {
    return this.#store.of(sessionId).flatMap(({ id }) => {
      const text = this.#texts.get(id);
      return text ? { id, text } : [];
    });
  }

  async cancel(sessionId: string, messageId: string): Promise<void> {
    const isQueued = this.#store.of(sessionId).some(({ id }) => id === messageId);
    if (!isQueued || this.#delivering.get(sessionId) === messageId) {
      throw new Rejection(409, 'not-queued');
    }
    await this.#drop(sessionId, messageId);
  }

  /** How much longer a session may take to get in touch, before it counts as having no plugin. */
  #patienceFor({ openedAt, jobId, snapshot }: ResolvedSession): number {
    const leftOf = (limit: number, from: number) => limit - Math.max(0, Date.now() - from);
    return Math.max(
      leftOf(CONNECTS_WITHIN, Math.max(this.#openedAt, openedAt ?? 0)),
      jobId ? leftOf(JOB_CONNECTS_WITHIN, snapshot.times.beganAt) : 0,
    );
  }

  #review(sessions: ResolvedSession[]): void {
    for (const [id, queued] of this.#store.all) {
      const [next] = pendingIn(queued);
      const text = next && this.#texts.get(next.id);
      if (!text || this.#delivering.has(id)) continue;
      const session = sessions.find((one) => one.id === id);
      if (!session?.live) this.#giveUp(id, 'session').catch(console.error);
      else if (isAtRest(session)) this.#deliverQueued(id, next.id, text).catch(console.error);
    }
  }

  /** It stays on the row until its turn has begun, so the session never seems to have finished. */
  async #deliverQueued(id: string, messageId: string, text: string): Promise<void> {
    try {
      if (await this.#deliver(id, messageId, text)) await this.#drop(id, messageId);
    } catch {
      await this.#giveUp(id, 'refused');
    }
  }

  /** Returns false if the session can't take it just now. */
  async #deliver(id: string, messageId: string, text: string): Promise<boolean> {
    this.#delivering.set(id, messageId);
    try {
      const { resolved, agent } = this.#live.lookUp(id) ?? {};
      if (!resolved || !isAtRest(resolved) || !takesMessages(resolved)) return false;
      const sentAt = Date.now();
      if (!(await agent?.control?.send?.(id, text))) return false;
      this.#texts.delete(messageId);
      const hasBegun = (now: ResolvedSession) => !isAtRest(now) || now.since >= sentAt;
      await this.#until(id, hasBegun, TURN_BEGINS_WITHIN);
      return true;
    } finally {
      this.#delivering.delete(id);
    }
  }

  #drop(sessionId: string, messageId: string) {
    const others = this.#store.of(sessionId).filter(({ id }) => id !== messageId);
    return this.#keep(sessionId, others);
  }

  #giveUp(id: string, cause: Queued['unsent']) {
    const unsent = this.#store.of(id).map((one) => ({ ...one, unsent: one.unsent ?? cause }));
    return this.#keep(id, unsent);
  }

  #keep(sessionId: string, queued: Queued[]) {
    for (const old of this.#store.of(sessionId)) {
      if (!queued.some(({ id }) => id === old.id)) this.#texts.delete(old.id);
    }
    this.#store.set(sessionId, queued);
    // Only a board in demand notices a killed process.
    this.#stopDemand?.();
    const isWaiting = pendingIn([...this.#store.all.values()].flat()).length > 0;
    this.#stopDemand = isWaiting ? this.#live.demand() : undefined;
    return this.#live.refresh();
  }

  /** Returns whether the session came to pass the test in time. */
  async #until(id: string, passes: (session: ResolvedSession) => boolean, patience: number) {
    const hasPassed = () => {
      const found = this.#live.lookUp(id);
      return found !== undefined && passes(found.resolved);
    };
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(patience)));
    while (!hasPassed() && !signal.aborted) {
      await once(this.#live.events, 'rebuild', { signal }).catch(() => {});
    }
    return hasPassed();
  }
}
