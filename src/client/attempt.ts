import type { Answer } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import { type Api, Refusal } from './api.ts';

/** Gives a form's `attempt`, which stays the same for as long as the form sends the same thing. */
export class Attempt {
  #sent?: string;
  #key = '';

  keyFor(request: object): string {
    const sent = JSON.stringify(request);
    // A page on plain HTTP, as on a phone, has no `crypto.randomUUID`.
    if (sent !== this.#sent) this.#key = `${Date.now()}-${Math.random()}`;
    this.#sent = sent;
    return this.#key;
  }
}

/** The answers that are not known to have arrived. Each outlasts its dialog, as its draft does. */
export class AnswerAttempts {
  readonly #attempts = new Map<string, Attempt>();
  /** The hub knows a repeat only on the route that took the first, so each key keeps to its route. */
  readonly #routes = new Map<string, 'answer' | 'send'>();

  /** Returns whether it is a reply that the hub has queued. */
  async send(api: Api, session: Session, requestId: string, answer: Answer): Promise<boolean> {
    // Each turn makes a new offer to take a reply.
    const subject = answer.action === 'reply' ? session.id : requestId;
    const attempts = this.#attempts.get(subject) ?? new Attempt();
    this.#attempts.set(subject, attempts);
    const attempt = attempts.keyFor(answer);
    const route = this.#routes.get(attempt) ?? (requestId === session.id ? 'send' : 'answer');
    this.#routes.set(attempt, route);
    const sending =
      route === 'send' && answer.action === 'reply'
        ? api.call('send', { id: session.id, body: { text: answer.text }, attempt })
        : api.answer(requestId, answer, attempt).then(() => ({ queued: false }));
    const { queued } = await sending.catch((error) => {
      if (error instanceof Refusal && error.status < 500) this.#routes.delete(attempt);
      throw error;
    });
    this.#routes.delete(attempt);
    this.#attempts.delete(subject);
    return queued;
  }
}
