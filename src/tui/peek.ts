import type { Api } from '../client/api.ts';
import type { Message } from '../core/message.ts';
import type { Session } from '../core/session.ts';

/** The last messages of the session under the cursor, while the pane is open. */
export class Peek {
  isOpen = false;
  session?: Session;
  messages?: Message[];
  failure?: unknown;
  /** Lines up from the end. The view keeps it within what there is. */
  scroll = 0;
  readonly #api: Api;
  readonly #onChange: () => void;

  constructor(api: Api, onChange: () => void) {
    this.#api = api;
    this.#onChange = onChange;
  }

  /**
   * `unasked` says that the board moved and not the user. Nothing is marked read then, or a pane
   * left open would swallow an error.
   */
  follow(under: Session | undefined, unasked = false): void {
    const [before, session] = [this.session, this.isOpen ? under : undefined];
    this.session = session;
    if (session?.id !== before?.id) {
      this.messages = undefined;
      this.failure = undefined;
      this.scroll = 0;
    } else if (session?.lastActiveAt === before?.lastActiveAt) return;
    if (session) this.#read(session, unasked);
  }

  async #read({ id }: Session, unasked: boolean): Promise<void> {
    const answer = await this.#api.peek(id, unasked).then(
      ({ messages }) => ({ messages, failure: undefined }),
      (failure) => ({ failure }),
    );
    if (this.session?.id === id) Object.assign(this, answer);
    this.#onChange();
  }
}
