import { HOLD_FOR, PLUGIN_RETURNS_WITHIN } from '../client/plugin-protocol.ts';
import { type Answer, fits, type Offer, type Request } from '../core/request.ts';
import { SECOND } from '../core/thresholds.ts';
import { Rejection } from './rejection.ts';
import { WaitingRoom } from './waiting-room.ts';

const CLAIMED_WITHIN = 5 * SECOND;

interface Held {
  sessionId: string;
  /** Among its session's dialogs. */
  place: number;
  request: Request;
}

/**
 * The requests that sessions hold open, in memory alone. One lasts as long as its session's
 * connection, which is closed when the dialog is answered there. An answer counts only once the
 * session has claimed it, so one that the user was told had failed can't take effect later.
 */
export class Requests {
  readonly #open = new Map<string, Held>();
  readonly #answers = new WaitingRoom<Answer>();
  readonly #claims = new WaitingRoom<boolean>();
  onChange = () => {};

  offersOf = (sessionId: string): Offer[] =>
    [...this.#open.values()]
      .filter((held) => held.sessionId === sessionId)
      .sort((a, b) => a.place - b.place)
      .map(({ request: { id, kind } }) => ({ id, kind }));

  /** Gives nothing once `HOLD_FOR` has passed, and the session then asks again. */
  async hold(held: Held, hangUp: AbortSignal) {
    const { request } = held;
    this.#open.set(request.id, held);
    this.onChange();
    const answer = await this.#answers.wait(request.id, HOLD_FOR, hangUp);
    const withdraw = () => {
      if (this.#open.get(request.id) !== held) return;
      this.#open.delete(request.id);
      this.onChange();
    };
    if (answer || hangUp.aborted) withdraw();
    else setTimeout(withdraw, PLUGIN_RETURNS_WITHIN);
    return answer;
  }

  find(id: string): Request {
    const held = this.#open.get(id);
    if (!held) throw new Rejection(409, 'not-asking');
    return held.request;
  }

  async answer(id: string, answer: Answer): Promise<void> {
    if (!fits(answer, this.find(id))) throw new Rejection(422, 'wrong-answer', answer.action);
    if (!this.#answers.give(id, answer)) throw new Rejection(409, 'not-asking');
    const taken = await this.#claims.wait(id, CLAIMED_WITHIN);
    if (!taken) throw new Rejection(409, taken === false ? 'not-asking' : 'not-taken');
  }

  /** Whether the user is still waiting to hear. Only then may the session act on the answer. */
  claim(id: string, taken: boolean): boolean {
    return this.#claims.give(id, taken);
  }
}
