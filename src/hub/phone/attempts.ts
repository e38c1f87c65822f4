import { createHash } from 'node:crypto';
import { Rejection } from '../rejection.ts';

const MOST_KEPT = 100;

/** Makes a start safe to send again when its answer was lost, which on a phone is common. */
export class Attempts<Outcome> {
  readonly #byKey = new Map<string, { digest: string; outcome?: Outcome }>();

  async once(key: string | undefined, request: object, work: () => Promise<Outcome>) {
    if (!key) return { outcome: await work(), isRepeat: false };
    const digest = createHash('sha256').update(JSON.stringify(request)).digest('hex');
    const earlier = this.#byKey.get(key);
    if (earlier && earlier.digest !== digest) throw new Rejection(422, 'key-reused');
    if (earlier?.outcome) return { outcome: earlier.outcome, isRepeat: true };
    if (earlier) throw new Rejection(409, 'still-starting');

    this.#byKey.set(key, { digest });
    for (const old of [...this.#byKey.keys()].slice(0, -MOST_KEPT)) this.#byKey.delete(old);
    try {
      const outcome = await work();
      this.#byKey.set(key, { digest, outcome });
      return { outcome, isRepeat: false };
    } catch (error) {
      this.#byKey.delete(key);
      throw error;
    }
  }
}
