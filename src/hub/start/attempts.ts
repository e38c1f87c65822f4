import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { Rejection } from '../server/rejection.ts';

const MOST_KEPT = 100;

export const attemptOf = ({ req }: Context) => req.header('idempotency-key');

/** Makes a call safe to send again when its response was lost. One that failed can be tried afresh. */
export class Attempts<Outcome> {
  readonly #byKey = new Map<
    string,
    { digest: string; outcome: Promise<Outcome>; isDone: boolean }
  >();
  readonly #whilePending: 'refuse' | 'wait';

  /** `whilePending` is what a repeat does that comes before the first call has ended. */
  constructor(whilePending: 'refuse' | 'wait') {
    this.#whilePending = whilePending;
  }

  async once(key: string | undefined, request: object, work: () => Promise<Outcome>) {
    if (!key) return { outcome: await work(), isRepeat: false };
    const digest = createHash('sha256').update(JSON.stringify(request)).digest('hex');
    const earlier = this.#byKey.get(key);
    if (earlier) {
      if (earlier.digest !== digest) throw new Rejection(422, 'key-reused');
      if (!earlier.isDone && this.#whilePending === 'refuse') {
        throw new Rejection(409, 'still-starting');
      }
      return { outcome: await earlier.outcome, isRepeat: true };
    }

    const attempt = { digest, outcome: work(), isDone: false };
    this.#byKey.set(key, attempt);
    for (const old of [...this.#byKey.keys()].slice(0, -MOST_KEPT)) this.#byKey.delete(old);
    try {
      const outcome = await attempt.outcome;
      attempt.isDone = true;
      return { outcome, isRepeat: false };
    } catch (error) {
      this.#byKey.delete(key);
      throw error;
    }
  }
}
