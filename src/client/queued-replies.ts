import { unsentIn } from '../core/session/queue.ts';
import type { Session } from '../core/session/session.ts';
import { prose, withHost } from '../text/phrases.ts';
import type { Surface } from './surface.ts';

/** The text of the replies that rows have queued. A surface's copy outlasts the hub that held them. */
export class QueuedReplies {
  readonly #surface: Surface;
  /** By message. It is empty until it has been read, or if it can't be. */
  #texts = new Map<string, string>();
  #unsent = new Set<string>();

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  textOf = (messageId: string) => this.#texts.get(messageId) ?? '';

  /** The latest one, for a row. What a waiting session asks matters more. */
  asideOf({ queued = [], state }: Session): string | undefined {
    const text = state !== 'waiting' && this.textOf(queued.at(-1)?.id ?? '');
    return text ? this.#surface.words.quoted(text.slice(0, 200).replace(/\s+/g, ' ')) : undefined;
  }

  /** Called with each board. Reads what is new, and tells of a reply that will not be sent. */
  follow(sessions: Session[]): void {
    const [known, told] = [this.#texts, this.#unsent];
    [this.#texts, this.#unsent] = [new Map(), new Set()];
    for (const session of sessions) {
      // The pane may be newer than its hub, whose rows then have no `queued`.
      const { queued = [] } = session;
      if (queued.length === 0) continue;
      for (const { id } of queued) this.#texts.set(id, known.get(id) ?? '');
      if (queued.some(({ id }) => !known.has(id))) void this.#read(session);
      const unsent = unsentIn(queued);
      for (const { id } of unsent) this.#unsent.add(id);
      if (unsent.some(({ id }) => !told.has(id))) {
        const { words } = this.#surface;
        const title = withHost(words, session.title, session);
        this.#surface.say(words.queue.notice(unsent.length, title));
      }
    }
  }

  /** Takes the latest one off the row, and adds it to the session's draft. */
  async cancel({ id, title, queued }: Session): Promise<void> {
    const { api, words } = this.#surface;
    const { id: message = '', unsent } = queued.at(-1) ?? {};
    const text = this.textOf(message);
    await api.call('unqueue', { id, body: { message } });
    if (text) this.#surface.editDraft(id, (draft) => [text, draft].filter(Boolean).join('\n'));
    const done = unsent ? words.replyDismissed : words.replyCancelled;
    const news = [done(words.quoted(title)), text && words.keptAsDraft];
    this.#surface.say(prose(news));
  }

  async #read({ id }: Session): Promise<void> {
    const { api, hello } = this.#surface;
    if (hello.phone && !hello.answers) return;
    const { messages } = await api.call('queue', { id }).catch(() => ({ messages: [] }));
    for (const { id, text } of messages) if (this.#texts.has(id)) this.#texts.set(id, text);
    this.#surface.redraw();
  }
}
