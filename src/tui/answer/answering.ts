import type { Answer, Request } from '../../core/request.ts';
import type { Session } from '../../core/session.ts';
import { askingOf, whyGone } from '../../text/action-phrases.ts';
import { dotted } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { bold, clip, dim, safe } from '../style.ts';

/** One request that the user is answering. Its panel stays up on a refusal, with what was typed. */
export class Answering {
  readonly #inbox: Inbox;
  readonly #session: Session;
  readonly #request: Request;
  #failure = '';
  #isSending = false;

  constructor(inbox: Inbox, session: Session, request: Request) {
    this.#inbox = inbox;
    this.#session = session;
    this.#request = request;
  }

  head(width: number): string[] {
    const { title, host, cwd } = this.#session;
    const about = dotted(askingOf(this.#inbox.words, this.#request), host, cwd);
    return [bold(safe(title)), dim(safe(about))].map((line) => clip(line, width));
  }

  trouble(): string {
    return this.#failure || (this.isGone ? whyGone(this.#inbox.words, this.#row) : '');
  }

  get isGone(): boolean {
    return !this.#isSending && this.#id !== this.#offer?.id;
  }

  get #row() {
    return this.#inbox.board?.sessions.find(({ id }) => id === this.#session.id);
  }

  get #offer() {
    return this.#row?.request;
  }

  /** A reply is to the session as it now rests. Any other answer is to the request that was shown. */
  get #id(): string {
    const offer = this.#offer;
    return this.#request.kind === 'reply' && offer?.kind === 'reply' ? offer.id : this.#request.id;
  }

  async send(answer: Answer): Promise<void> {
    if (this.#isSending) return;
    const { hub, words } = this.#inbox;
    this.#isSending = true;
    await hub.api.answer(this.#id, answer).finally(() => (this.#isSending = false));
    this.#inbox.say(words.answered[answer.action](words.quoted(this.#session.title)));
  }

  async attempt(answer: Answer): Promise<void> {
    if (this.#isSending) return;
    const inbox = this.#inbox;
    const { panel } = inbox;
    try {
      await this.send(answer);
      if (inbox.panel === panel) inbox.open();
    } catch (error) {
      this.#failure = inbox.explain(error);
      inbox.say(inbox.panel === panel ? undefined : this.#failure);
    }
  }
}
