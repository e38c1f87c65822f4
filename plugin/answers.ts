import { Refusal } from '../src/client/api.ts';
import { HOLD_FOR } from '../src/client/plugin-protocol.ts';
import type { Answer } from '../src/core/request.ts';
import { MINUTE, SECOND } from '../src/core/thresholds.ts';
import type { Decision, PermissionRequest } from './engine.ts';
import type { Host } from './host.ts';
import type { Hub } from './hub.ts';
import type { Link } from './link.ts';
import type { OpenCall, Reporter } from './reporter.ts';

/** A dialog that is going to show while its request is held has shown by then. */
const DIALOG_SHOWS_WITHIN = 300;
/** Enough for a hub to start or restart. Sleep counts against the ten seconds that a hook is given. */
const RETRIES = { most: 28, pause: SECOND / 4 };

/** It starts as a denial in the terminal does, which is how Claude and the review know one. */
const DENIED = "The user doesn't want to allow this.";

type Call = { tool: string; input: object; subagent: boolean };

/**
 * Offers this session's requests to the board, if the hub takes answers. Nothing here decides:
 * whatever goes wrong, the request is left to the session's own dialog.
 */
export class Answers {
  readonly #hub: Hub;
  readonly #link: Link;
  readonly #reporter: Reporter;
  readonly #held = new Set<AbortController>();
  #reply?: AbortController;
  #count = 0;

  constructor(hub: Hub, link: Link, reporter: Reporter) {
    this.#hub = hub;
    this.#link = link;
    this.#reporter = reporter;
  }

  async decide(host: Host, asked: PermissionRequest, call: OpenCall, dismissed: AbortSignal) {
    const ends = [call.decided.signal, dismissed];
    const { news, standing } = this.#link;
    // A session that starts with a prompt can ask before it has met the hub.
    const mayBeTaken = news?.takesAnswers || standing === 'connecting';
    if (!mayBeTaken || ends.some(({ aborted }) => aborted)) return undefined;
    const holding = new AbortController();
    for (const end of ends) end.addEventListener('abort', () => holding.abort());
    this.#held.add(holding);
    this.#releaseIfHidden(host);
    const { tool_name: tool, tool_input: input, agent_id: agent } = asked;
    const answer = await this.#hold(host, holding.signal, { tool, input, subagent: !!agent });
    this.#held.delete(holding);
    return answer && decisionOf(answer, input);
  }

  /** For each change of the session's state, or of the hub's. */
  review(host: Host): void {
    const { status } = this.#reporter.state;
    if (status !== 'waiting') this.#releaseIfHidden(host);
    if (status !== 'idle' || !this.#link.news?.takesAnswers) {
      this.#reply?.abort();
      this.#reply = undefined;
    } else if (!this.#reply) {
      const reply = new AbortController();
      this.#reply = reply;
      host.after(0, () => this.#offerReply(host, reply));
    }
  }

  async #offerReply(host: Host, reply: AbortController): Promise<void> {
    const answer = await this.#hold(host, reply.signal);
    if (answer?.action === 'reply') await host.submit(answer.text).catch((e) => host.toast(`${e}`));
    if (this.#reply === reply) this.#reply = undefined;
    // One of the user's hooks may have dropped it, and then no change of state follows.
    if (answer) this.review(host);
  }

  /** A background subagent's dialog waits for its hooks, so holding that request would hide it. */
  #releaseIfHidden(host: Host): void {
    const held = [...this.#held];
    if (held.length === 0) return;
    host.after(DIALOG_SHOWS_WITHIN, async () => {
      const state = await host.state().catch(() => undefined);
      if (state?.status !== 'waiting') for (const holding of held) holding.abort();
    });
  }

  async #hold(host: Host, ended: AbortSignal, call?: Call): Promise<Answer | undefined> {
    const id = crypto.randomUUID();
    // The dialogs come in this order, and the calls to the hub may not.
    const place = this.#count++;
    const patient = this.#hub.api(host, HOLD_FOR + MINUTE / 2, ended);
    let retries = 0;
    while (!ended.aborted && retries < RETRIES.most) {
      // No text leaves the session for a hub that has not said that it takes answers.
      if (this.#link.news?.takesAnswers === false) break;
      try {
        if (!this.#link.news) throw new Error('There is no hub yet');
        const body = { id, place, sessionId: await host.sessionId(), call };
        const { answer } = await patient.post<{ answer?: Answer }>('/plugin/hold', body);
        if (answer && (await this.#claim(host, id, ended))) return answer;
      } catch (error) {
        if (ended.aborted || error instanceof Refusal) break;
        retries += 1;
        await host.sleep(RETRIES.pause).catch(() => {});
      }
    }
    return undefined;
  }

  async #claim(host: Host, id: string, ended: AbortSignal): Promise<boolean> {
    const taken = !ended.aborted;
    const api = this.#hub.api(host);
    const { granted } = await api.post<{ granted: boolean }>('/plugin/claim', { id, taken });
    return taken && granted === true;
  }
}

function decisionOf(answer: Answer, input: Record<string, unknown>): Decision | undefined {
  switch (answer.action) {
    // A plan or a question takes a yes only with its input.
    case 'allow':
      return { behavior: 'allow', updatedInput: input };
    case 'choose': {
      const questions = input.questions as { question: string }[];
      const pairs = questions.map(({ question }, index) => [question, answer.answers[index]]);
      return { behavior: 'allow', updatedInput: { ...input, answers: Object.fromEntries(pairs) } };
    }
    case 'deny':
      return answer.message
        ? { behavior: 'deny', message: `${DENIED} They said: ${answer.message}` }
        : { behavior: 'deny', message: DENIED, interrupt: true };
    default:
      return undefined;
  }
}
