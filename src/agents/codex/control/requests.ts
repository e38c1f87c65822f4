import type { Answer, Asking } from '../../../core/session/request.ts';
import type { Json } from '../../../system/json-lines/json.ts';
import { AgentFailure, type AgentRequests } from '../../control.ts';
import { type Message, OBSERVER } from '../daemon/connection.ts';
import type { DaemonThread, Observer } from '../daemon/observer.ts';
import { askingOf, choicesFor, QUESTION } from './asking.ts';
import { type Visit, visit } from './visit.ts';

/**
 * Reads and answers what the daemon's threads ask. It replays a thread's open requests to each new
 * subscriber, and takes the first answer from any of them, so the terminal's dialog stays usable.
 */
export class Requests implements AgentRequests {
  readonly #socket: string;
  readonly #observer: Observer;
  /** Which request the user was shown. One that follows at once leaves the thread's status as it was. */
  readonly #shown = new WeakMap<DaemonThread, unknown>();

  constructor(socket: string, observer: Observer) {
    this.#socket = socket;
    this.#observer = observer;
  }

  async find(id: string): Promise<Asking | undefined> {
    const [threadId, thread] = this.#offering(id) ?? [];
    if (!threadId || !thread) return undefined;
    return visit(this.#socket, OBSERVER, async (daemon) => {
      const request = await this.#pending(daemon, threadId, thread);
      if (!request) return undefined;
      const asking = await askingOf(request, daemon, Boolean(thread.parentThreadId));
      if (!asking) throw new AgentFailure('answer-there');
      return asking;
    });
  }

  async answer(id: string, answer: Answer): Promise<boolean> {
    const [threadId, thread] = this.#offering(id) ?? [];
    if (!threadId || !thread) return false;
    const isTaken = await visit(this.#socket, 'rookery', async (daemon) => {
      const request = await this.#pending(daemon, threadId, thread);
      if (!request) return false;
      if (answer.action === 'deny') await deny(daemon, request, thread, answer.message);
      else if (answer.action === 'choose')
        await settle(daemon, request, choicesFor(request, answer.answers));
      else await settle(daemon, request, { decision: 'accept' });
      if (this.#offering(id)) this.#observer.renew(threadId);
      return true;
    });
    return isTaken ?? false;
  }

  #offering = (id: string) => [...this.#observer.threads].find(([, one]) => one.offerId === id);

  async #pending(daemon: Visit, threadId: string, thread: DaemonThread) {
    // Resuming a thread that is not loaded would load it.
    if ((await daemon.statusOf(threadId)) !== 'active') return undefined;
    await daemon.call('thread/resume', { threadId, excludeTurns: true });
    const isRequest = ({ id, params }: Message) => id !== undefined && params.threadId === threadId;
    if (this.#offering(thread.offerId)) await daemon.hears(isRequest);
    // Any others have been replayed by the time that this is answered.
    await daemon.statusOf(threadId);
    if (!this.#offering(thread.offerId)) return undefined;

    const requests = daemon.heard.filter(isRequest);
    const shown = this.#shown.get(thread) ?? requests[0]?.id;
    this.#shown.set(thread, shown);
    const request = requests.find(({ id }) => id === shown);
    if (!request) this.#observer.renew(threadId);
    return request;
  }
}

async function settle(daemon: Visit, request: Message, result: Json): Promise<void> {
  daemon.answer(request.id, result);
  const isResolved = ({ method, params }: Message) =>
    method === 'serverRequest/resolved' && params.requestId === request.id;
  if (!(await daemon.hears(isResolved))) throw new AgentFailure('not-taken');
}

/** As in the terminal: the turn stops, and a reason is the next prompt. A refusal can't carry one. */
async function deny(daemon: Visit, request: Message, thread: DaemonThread, reason?: string) {
  const { threadId, turnId } = request.params;
  // A subagent takes no prompt from the user, so it goes on and its parent is told.
  const goesOn = Boolean(reason && thread.parentThreadId);
  if (request.method === QUESTION) await daemon.call('turn/interrupt', { threadId, turnId });
  else await settle(daemon, request, { decision: goesOn ? 'decline' : 'cancel' });
  if (!reason) return;
  // A prompt that joined the dying turn would be lost with it.
  if (!goesOn) await daemon.hears(({ method }) => method === 'turn/completed');
  await daemon.prompt(thread.parentThreadId ?? `${threadId}`, reason);
}
