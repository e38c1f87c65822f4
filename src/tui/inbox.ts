import type { TuiMouseEvent } from '@earendil-works/pi-tui';
import { type Api, Refusal } from '../client/api.ts';
import type { News } from '../client/follow.ts';
import type { Hello } from '../client/protocol.ts';
import { applyChanges } from '../core/changes.ts';
import { Listing } from '../core/listing.ts';
import type { Board } from '../core/session.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import { refusalOf } from '../text/action-phrases.ts';
import { searchIn } from '../text/search.ts';
import { Peek } from './peek.ts';
import type { Screen } from './screen.ts';
import type { Words } from './words.ts';

/** One of several lines holds directions or a command, which the user may be copying. */
const MESSAGE_LASTS = { short: 8 * SECOND, long: 2 * MINUTE };

/** Takes the keyboard and the foot of the screen, or with `isWhole` all of it. */
export interface Panel {
  isWhole?: boolean;
  render(width: number, height: number): string[];
  handleInput(data: string): void;
  handleMouse?(event: TuiMouseEvent): void;
}

export interface Connection {
  api: Api;
  hello: Hello;
  /** Starts a hub if none runs. */
  revive(): Promise<unknown>;
}

/** All that the inbox knows. Views read it, and commands change it. */
export class Inbox {
  readonly hub: Connection;
  readonly words: Words;
  readonly screen: Screen;
  readonly listing: Listing;
  readonly peek: Peek;
  /** A token comes once the hub answers, so that an undo typed straight away finds it. */
  readonly undos: { id: string; token: Promise<string | undefined> }[] = [];
  board?: Board;
  isOffline = false;
  panel?: Panel;
  message?: string;
  /** How many rows a page key moves by, as of the last frame. */
  pageSize = 1;
  #messageTimer?: NodeJS.Timeout;

  constructor(hub: Connection, words: Words, screen: Screen) {
    this.hub = hub;
    this.words = words;
    this.screen = screen;
    this.listing = new Listing(searchIn(words));
    this.peek = new Peek(hub.api, () => screen.draw());
  }

  hear(news: News): void {
    this.isOffline = news.type === 'offline' || news.type === 'locked';
    if (news.type === 'snapshot') this.show(news.board);
    if (news.type === 'change' && this.board) this.show(applyChanges(this.board, news.changes));
    this.screen.draw();
  }

  show(board: Board): void {
    this.board = board;
    this.listing.show(board.sessions);
    this.peek.follow(this.listing.current?.session, true);
  }

  open(panel?: Panel): void {
    this.panel = panel;
    this.screen.draw();
  }

  /** With no words, it takes the last ones away. */
  say(message?: string): void {
    this.message = message;
    clearTimeout(this.#messageTimer);
    const lasts = MESSAGE_LASTS[message?.includes('\n') ? 'long' : 'short'];
    if (message) this.#messageTimer = setTimeout(() => this.say(), lasts);
    this.screen.draw();
  }

  explain(error: unknown): string {
    return error instanceof Refusal ? refusalOf(this.words, error) : this.words.unreachable;
  }

  /** The hub's answer or, once the user has been told why there is none, undefined. */
  async attempt<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await call;
    } catch (error) {
      this.say(this.explain(error));
      return undefined;
    }
  }
}
