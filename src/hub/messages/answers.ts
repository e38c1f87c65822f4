import { type Answer, fits, type Request } from '../../core/session/request.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Requests } from '../plugin/requests.ts';
import { Rejection } from '../server/rejection.ts';

/** Takes each request and answer to its agent's control or, where that has none, to the plugin. */
export class Answers {
  readonly #live: LiveBoard;
  readonly #plugin: Requests;

  constructor(live: LiveBoard, plugin: Requests) {
    this.#live = live;
    this.#plugin = plugin;
  }

  async find(id: string): Promise<Request> {
    const asker = this.#askerOf(id);
    if (!asker) return this.#plugin.find(id);
    const asking = asker.isReply ? ({ kind: 'reply' } as const) : await asker.requests.find(id);
    if (!asking) throw new Rejection(409, 'not-asking');
    return { ...asking, id };
  }

  async answer(id: string, answer: Answer): Promise<void> {
    const asker = this.#askerOf(id);
    if (!asker) return this.#plugin.answer(id, answer);
    if (!fits(answer, await this.find(id))) throw new Rejection(422, 'wrong-answer', answer.action);
    const isTaken =
      answer.action === 'reply'
        ? await asker.send?.(asker.sessionId, answer.text)
        : await asker.requests.answer(id, answer);
    if (!isTaken) throw new Rejection(409, 'not-asking');
  }

  #askerOf(id: string) {
    const row = this.#live.latest.sessions.find(({ request }) => request?.id === id);
    const { requests, send } = (row && this.#live.lookUp(row.id)?.agent.control) ?? {};
    return (
      row &&
      requests && { sessionId: row.id, isReply: row.request?.kind === 'reply', requests, send }
    );
  }
}
