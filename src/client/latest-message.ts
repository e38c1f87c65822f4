import type { PlainMessage } from '../core/session/message.ts';
import type { Session } from '../core/session/session.ts';
import type { Api } from './api.ts';

const keyOf = (message?: PlainMessage) => `${message?.at} ${message?.text}`;

/** The session's last message, kept current while the user writes a reply. */
export class LatestMessage {
  /** Claude's last words. */
  text?: string;
  readonly #api: Api;
  readonly #onChange: () => void;
  #version?: string;
  #lastKey?: string;
  #changes = 0;
  #reading = Promise.resolve();

  constructor(api: Api, onChange: () => void) {
    this.#api = api;
    this.#onChange = onChange;
  }

  /** Whether the conversation has gone on since the first reading. */
  get hasChanged(): boolean {
    return this.#changes > 0;
  }

  /** Reads again if the row has changed. With `marksRead`, the first reading counts as a look. */
  follow({ id, request, lastActiveAt }: Session, marksRead = false): void {
    // A session that works offers no reply, and has not said its last word.
    if (request?.kind !== 'reply') return;
    const version = `${request.id} ${lastActiveAt}`;
    if (version === this.#version) return;
    const unasked = !marksRead || this.#version !== undefined;
    this.#version = version;
    this.#reading = this.#reading.then(() => this.#read(id, unasked));
  }

  /** Waits for a reading in progress, and returns false if it brings what the user has not seen. */
  async isSeen(): Promise<boolean> {
    const before = this.#changes;
    await this.#reading;
    return this.#changes === before;
  }

  async #read(id: string, unasked: boolean): Promise<void> {
    // A failed peek must not block the reply.
    const peeked = await this.#api.peek(id, unasked).catch(() => undefined);
    if (!peeked) return;
    const key = keyOf(peeked.messages.at(-1));
    if (this.#lastKey !== undefined && key !== this.#lastKey) this.#changes += 1;
    this.#lastKey = key;
    this.text = peeked.messages.findLast(({ from, tool }) => from === 'claude' && !tool)?.text;
    this.#onChange();
  }
}
