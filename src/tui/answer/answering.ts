import { type Answer, type Request, replyOfferOf } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { answeredOf, askingOf, whyGone } from '../../text/action-phrases.ts';
import { dotted } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { bold, clip, dim, safe } from '../style.ts';

/** One request that the user is answering. Its panel stays up on a refusal, with what was typed. */
export class Answering {
  readonly #inbox: Inbox;
  readonly #session: Session;
  readonly #request: Request;
  /** The rows after this one, noted before the answer moves it. */
  readonly #following: string[];
  #failure = '';
  #isSending = false;

  constructor(inbox: Inbox, session: Session, request: Request) {
    this.#inbox = inbox;
    this.#session = session;
    this.#request = request;
    this.#following = inbox.listing.idsAfter(session.id);
  }

  head(width: number): string[] {
    const { title, host, cwd } = this.#session;
    const about = dotted(askingOf(this.#inbox.words, this.#request), host, cwd);
    return [bold(safe(title)), dim(safe(about))].map((line) => clip(line, width));
  }

  trouble(): string {
    return this.#failure || (this.isGone ? whyGone(this.#inbox.words, this.row) : '');
  }

  get isGone(): boolean {
    return !this.#isSending && this.#id !== this.#offer?.id;
  }

  /** Whether a reply would wait for the turn to end. */
  get queues(): boolean {
    return this.#offer?.id === this.#session.id;
  }

  get row() {
    return this.#inbox.board?.sessions.find(({ id }) => id === this.#session.id);
  }

  get #offer() {
    const { row } = this;
    return row && (this.#request.kind === 'reply' ? replyOfferOf(row) : row.request);
  }

  /** A reply is to the session as it now rests. Any other answer is to the request that was shown. */
  get #id(): string {
    const offer = this.#offer;
    return this.#request.kind === 'reply' && offer?.kind === 'reply' ? offer.id : this.#request.id;
  }

  async send(answer: Answer): Promise<void> {
    if (this.#isSending) return;
    const { hub, words, panel, commands } = this.#inbox;
    this.#isSending = true;
    const isQueued = await commands.attempts
      .send(hub.api, this.#session, this.#id, answer)
      .finally(() => (this.#isSending = false));
    this.#inbox.say(answeredOf(words, answer, this.#session, isQueued));
    // A user who has left the panel has moved on already, and a queued reply may yet be cancelled.
    if (this.#inbox.panel === panel && !isQueued) this.#moveOn();
  }

  /** Moves the cursor to the next waiting session or, after a reply, the next unread one. */
  #moveOn(): void {
    const { listing, search } = this.#inbox;
    const { id } = this.#session;
    const ids = [...this.#following, ...listing.idsAfter(id)];
    const isShown = ({ stale, snoozedUntil }: Session) => !stale && !snoozedUntil;
    const waits = (one: Session) => isShown(one) && one.state === 'waiting';
    const isUnread = (one: Session) => isShown(one) && one.unread && this.#request.kind === 'reply';
    if (!listing.moveToFirst(ids, waits)) listing.moveToFirst(ids, isUnread);
    search.follow();
  }

  /** Returns whether the session took it. */
  async attempt(answer: Answer): Promise<boolean> {
    if (this.#isSending) return false;
    const inbox = this.#inbox;
    const { panel } = inbox;
    try {
      await this.send(answer);
      if (inbox.panel === panel) inbox.open();
      return true;
    } catch (error) {
      this.#failure = inbox.commands.explain(error);
      inbox.say(inbox.panel === panel ? undefined : this.#failure);
      return false;
    }
  }
}
