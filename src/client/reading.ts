import { type Entry, entriesOf } from '../core/conversation/messages.ts';
import type { Place } from '../core/conversation/pages.ts';
import type { Message, Page } from '../core/session/message.ts';
import type { Session } from '../core/session/session.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Api } from './api.ts';
import { pageFrom } from './read-page.ts';

/** Some records, such as a command's, change nothing on the board. */
const LOOK_EVERY = 2 * SECOND;

/** Where a view opens a conversation, if not at its end. */
export interface Opening {
  /** A message's position. */
  from?: number;
  /** Whose conversation is shown in place of the session's own. */
  subagent?: string;
  /** Splits a text into pieces, of which the second, fourth and so on are to be marked. */
  mark?(text: string): string[];
}

/** The stretch of one conversation that a view has read. It grows either way, and is never stored. */
export class Reading {
  /** Absent until the first page has come. An entry that has not changed stays the same object. */
  entries?: Entry[];
  /** Why the last call failed, until one succeeds. */
  failure?: unknown;
  hasLater = false;
  isPartial = false;
  readonly #read: (place: Place, unasked: boolean) => Promise<Page>;
  readonly #onChange: () => void;
  #messages: Message[] = [];
  #earlier: number | null = null;
  #later: string | null = null;
  #session?: Session;
  #timer?: ReturnType<typeof setTimeout>;
  /** Calls are made in turn, since each starts where the last one ended. */
  #queue = Promise.resolve();
  readonly #waiting = new Set<string>();
  #isClosed = false;

  constructor(api: Api, of: { id: string; subagent?: string }, onChange: () => void) {
    const { id, subagent } = of;
    this.#read = (place, unasked) => pageFrom(api, id, { ...place, subagent, unasked });
    this.#onChange = onChange;
  }

  get hasEarlier(): boolean {
    return this.#earlier !== null;
  }

  /** Whether it has been read and has no message there. A search also finds what is left out. */
  lacks(position?: number): boolean {
    if (position === undefined || !this.entries || this.failure || this.isPartial) return false;
    return !this.#messages.some((message) => message.position === position);
  }

  /** Starts again at a position, or at the end. Unless it is `unasked`, this marks the session read. */
  open(from?: number, unasked = false): Promise<void> {
    return this.#inTurn(`open ${from}`, async () =>
      this.#restart(await this.#read({ from }, unasked)),
    );
  }

  readEarlier(): Promise<void> {
    return this.#inTurn('earlier', async () => {
      if (this.#earlier === null) return;
      const page = await this.#read({ before: this.#earlier }, true);
      this.#earlier = page.earlier;
      this.#show([...page.messages, ...this.#messages]);
    });
  }

  readLater(): Promise<void> {
    return this.#inTurn('later', async () => {
      const page = await this.#read({ after: this.#later ?? undefined }, true);
      if (page.restarted) return this.#restart(page);
      [this.#later, this.hasLater] = [page.later, page.hasLater];
      if (page.messages.length > 0) this.#show([...this.#messages, ...page.messages]);
    });
  }

  /** Takes the session's row each time that the board changes. It marks nothing read. */
  follow(session: Session): void {
    const hasChanged = this.#session !== undefined && this.#session !== session;
    this.#session = session;
    if (hasChanged && !this.hasLater) this.readLater();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #restart(page: Page): void {
    [this.#earlier, this.#later] = [page.earlier, page.later];
    [this.hasLater, this.isPartial] = [page.hasLater, page.partial];
    this.#show(page.messages);
  }

  #show(messages: Message[]): void {
    const before = new Map(this.entries?.map((entry) => [entry.key, entry]));
    this.#messages = messages;
    this.entries = entriesOf(messages).map((entry) => {
      const old = before.get(entry.key);
      const isSame = old?.until === entry.until && old.at === entry.at && old.text === entry.text;
      return isSame ? old : entry;
    });
  }

  /** A call that is already waiting its turn is not made twice. */
  #inTurn(name: string, call: () => Promise<void>): Promise<void> {
    if (this.#waiting.has(name)) return this.#queue;
    this.#waiting.add(name);
    this.#queue = this.#queue.then(async () => {
      // News that comes during a reading needs another, but a view that asks again has not seen this one.
      if (name !== 'earlier') this.#waiting.delete(name);
      if (this.#isClosed) return;
      const before = [this.entries, this.failure, this.hasLater];
      this.failure = await call().catch((error: unknown) => error);
      if (name === 'earlier') this.#waiting.delete(name);
      if (this.#isClosed) return;
      clearTimeout(this.#timer);
      const mayGrow = this.#session?.live && !this.hasLater && !this.isPartial;
      if (mayGrow) this.#timer = setTimeout(() => this.readLater(), LOOK_EVERY);
      const after = [this.entries, this.failure, this.hasLater];
      if (after.some((value, index) => value !== before[index])) this.#onChange();
    });
    return this.#queue;
  }
}
