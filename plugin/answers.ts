import { Refusal } from '../src/client/api.ts';
import type { Answer, Grant } from '../src/core/session/request.ts';
import { SECOND } from '../src/core/thresholds.ts';
import type { Decision, PermissionRequest, PermissionUpdate } from './engine.ts';
import { grantsOf, sessionUpdatesFor } from './grants.ts';
import type { Host } from './host.ts';
import { HOLD_PATIENCE, type Hub } from './hub.ts';
import type { Link } from './link.ts';
import type { OpenCall, Reporter } from './reporter.ts';

/** How long a dialog takes to appear, if it appears at all while its request is held. */
const DIALOG_SHOWS_WITHIN = 300;
/** For calls that fail while the hub seems to be up. Sleep counts against the ten seconds that a hook is given. */
const RETRIES = { most: 28, pause: SECOND / 4 };

/** A denial's text starts as the terminal's does, since Claude and the review recognise that. */
const DENIED = "The user doesn't want to allow this.";

type Call = { tool: string; input: Record<string, unknown>; subagent: boolean; grants?: Grant[] };

/**
 * Offers this session's requests to the board, whenever a hub takes answers. Nothing here decides:
 * whatever goes wrong, the request is left to the session's own dialog.
 */
export class Answers {
  readonly #hub: Hub;
  readonly #link: Link;
  readonly #reporter: Reporter;
  readonly #held = new Set<AbortController>();
  /** An abort controller for each request that waits for a hub. Aborting one makes its request check again. */
  readonly #standingBy = new Set<AbortController>();
  #linkStatus?: Link['status'];
  #reply?: AbortController;
  #count = 0;

  constructor(hub: Hub, link: Link, reporter: Reporter) {
    this.#hub = hub;
    this.#link = link;
    this.#reporter = reporter;
  }

  async decide(host: Host, asked: PermissionRequest, call: OpenCall, dismissed: AbortSignal) {
    const ends = [call.decided.signal, dismissed];
    const { news, status } = this.#link;
    if (status === 'unused' || ends.some(({ aborted }) => aborted)) return undefined;
    // Holding it would delay a background subagent's dialog, for an answer that can't come yet.
    if (asked.agent_id && !news?.takesAnswers && !this.#reporter.awaitsSubagent) return undefined;
    const holding = new AbortController();
    for (const end of ends) end.addEventListener('abort', () => holding.abort());
    this.#held.add(holding);
    this.#releaseIfHidden(host);
    const { tool_name: tool, tool_input: input, agent_id: agent } = asked;
    const updates = sessionUpdatesFor(asked);
    const grants = updates.length > 0 ? updates.flatMap(grantsOf) : undefined;
    const shown = { tool, input, subagent: !!agent, grants };
    const answer = await this.#hold(host, crypto.randomUUID(), holding.signal, shown);
    this.#held.delete(holding);
    return answer && decisionOf(answer, input, updates);
  }

  /** Called whenever the session's state or the hub's changes. */
  review(host: Host): void {
    const { status } = this.#reporter.state;
    const { news, status: linkStatus } = this.#link;
    if (news?.takesAnswers || linkStatus !== this.#linkStatus) {
      for (const waiting of this.#standingBy) waiting.abort();
    }
    this.#linkStatus = linkStatus;
    if (status !== 'waiting') this.#releaseIfHidden(host);
    if (status !== 'idle' || !news?.takesAnswers) {
      this.#reply?.abort();
      this.#reply = undefined;
    } else if (!this.#reply) {
      const reply = new AbortController();
      this.#reply = reply;
      host.after(0, () => this.#offerReply(host, reply));
    }
  }

  async #offerReply(host: Host, reply: AbortController): Promise<void> {
    const id = crypto.randomUUID();
    const answer = await this.#hold(host, id, reply.signal);
    if (answer?.action === 'reply') await this.#submit(host, id, answer.text);
    if (this.#reply === reply) this.#reply = undefined;
    // One of the user's hooks may have dropped it, and then no change of state follows.
    if (answer) this.review(host);
  }

  /** Claude Code drops a plugin's prompt from an interrupt until the user next types, so the hub is told how it went. */
  async #submit(host: Host, id: string, text: string): Promise<void> {
    const entered = await host.submit(text).then(
      (result) => result?.drop === undefined,
      (error) => {
        host.toast(`${error}`);
        return false;
      },
    );
    // An older hub lacks the route.
    await this.#hub
      .api(host)
      .post('pluginReceipt', { id, entered })
      .catch(() => {});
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

  async #hold(
    host: Host,
    id: string,
    ended: AbortSignal,
    call?: Call,
  ): Promise<Answer | undefined> {
    // The dialogs come in this order, and the calls to the hub may not.
    const place = this.#count++;
    const patient = this.#hub.api(host, HOLD_PATIENCE, ended);
    let retries = 0;
    while (!ended.aborted && retries < RETRIES.most) {
      // No text leaves the session for a hub that has not said that it takes answers.
      if (!this.#link.news?.takesAnswers) {
        if (await this.#standBy(host, ended)) continue;
        break;
      }
      try {
        const body = { id, place, sessionId: await host.sessionId(), call };
        const { answer } = await patient.post('pluginHold', body);
        if (answer && (await this.#claim(host, id, ended))) return answer;
      } catch (error) {
        // A hub that has answers off has just taken another's place, and the link will say so.
        if (ended.aborted || (error instanceof Refusal && error.code !== 'answers-off')) break;
        retries += 1;
        await host.sleep(RETRIES.pause).catch(() => {});
      }
    }
    return undefined;
  }

  /** Only the hook that was asked can answer, so it has to stay for as long as the dialog does. */
  async #standBy(host: Host, ended: AbortSignal): Promise<boolean> {
    const waiting = new AbortController();
    const end = () => waiting.abort();
    ended.addEventListener('abort', end);
    this.#standingBy.add(waiting);
    const hasWaited = await this.#hub.standBy(host, waiting.signal);
    this.#standingBy.delete(waiting);
    ended.removeEventListener('abort', end);
    return hasWaited;
  }

  async #claim(host: Host, id: string, ended: AbortSignal): Promise<boolean> {
    const taken = !ended.aborted;
    const api = this.#hub.api(host);
    const { granted } = await api.post('pluginClaim', { id, taken, sendsReceipt: true });
    return taken && granted === true;
  }
}

function decisionOf(
  answer: Answer,
  input: Record<string, unknown>,
  updates: PermissionUpdate[],
): Decision | undefined {
  switch (answer.action) {
    // A plan or a question takes a yes only with its input.
    case 'allow':
      return {
        behavior: 'allow',
        updatedInput: input,
        ...(answer.forSession && { updatedPermissions: updates }),
      };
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
