import { type Answer, fits, type Offer, type Request } from '../../core/session/request.ts';
import { SECOND } from '../../core/thresholds.ts';
import { HOLD_FOR, PLUGIN_RETURNS_WITHIN } from '../../protocol/plugin.ts';
import { Rejection } from '../server/rejection.ts';
import { WaitingRoom } from './waiting-room.ts';

const CLAIMED_WITHIN = 5 * SECOND;
/** A prompt waits for the user's hooks, so one with no receipt by then counts as sent. */
const RECEIPT_WITHIN = 3 * SECOND;

interface Claim {
  taken: boolean;
  /** The session will say whether a reply entered. An older plugin does not. */
  sendsReceipt?: boolean;
}

interface Held {
  sessionId: string;
  /** Its position among its session's dialogs. */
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
  readonly #claims = new WaitingRoom<Claim>();
  readonly #receipts = new WaitingRoom<boolean>();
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
    if (!(await this.#give(id, answer))) throw new Rejection(409, 'not-asking');
  }

  /** Returns false if the session offers to take no reply just now. */
  prompt = async (sessionId: string, text: string): Promise<boolean> => {
    const offer = this.offersOf(sessionId).findLast(({ kind }) => kind === 'reply');
    return offer !== undefined && this.#give(offer.id, { action: 'reply', text });
  };

  async #give(id: string, answer: Answer): Promise<boolean> {
    if (!this.#answers.give(id, answer)) return false;
    const claim = await this.#claims.wait(id, CLAIMED_WITHIN);
    if (!claim) throw new Rejection(409, 'not-taken');
    if (claim.taken && claim.sendsReceipt && answer.action === 'reply') {
      const entered = await this.#receipts.wait(id, RECEIPT_WITHIN);
      if (entered === false) throw new Rejection(409, 'reply-dropped');
    }
    return claim.taken;
  }

  /** Returns whether the user's call is still open. Only then may the session act on the answer. */
  claim(id: string, claim: Claim): boolean {
    return this.#claims.give(id, claim);
  }

  noteReceipt(id: string, entered: boolean): void {
    this.#receipts.give(id, entered);
  }
}
