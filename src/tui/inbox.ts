import type { TuiMouseEvent } from '@earendil-works/pi-tui';
import type { Api } from '../client/api.ts';
import { Commands } from '../client/commands.ts';
import type { News } from '../client/follow.ts';
import { Listing } from '../client/listing.ts';
import { applyChanges } from '../core/board/changes.ts';
import { attentionQueue } from '../core/board/order.ts';
import type { Board } from '../core/session/session.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import type { Hello } from '../protocol/protocol.ts';
import { alertTextOf } from '../text/alert-phrases.ts';
import { searchIn } from '../text/search.ts';
import { ring } from './alerts.ts';
import { surfaceOf } from './commands/surface.ts';
import { ConversationPane } from './conversation/pane.ts';
import { Picks } from './picks.ts';
import type { Screen } from './screen.ts';
import { InboxSearch } from './search/search.ts';
import type { Words } from './words.ts';

/** How long a message stays. One of several lines may hold a command that the user is copying. */
const MESSAGE_LASTS = { short: 8 * SECOND, long: 2 * MINUTE };

/** A panel takes the keyboard and the foot of the screen, or with `isWhole` all of it. */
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
  readonly conversation = new ConversationPane(this);
  readonly commands: Commands;
  readonly search: InboxSearch;
  /** Replies that were typed and not sent, by session. */
  readonly replyDrafts = new Map<string, string>();
  readonly picks = new Picks();
  board?: Board;
  /** Whether the user has been made to read how to leave a waiting session. */
  knowsWayBack = false;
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
    this.commands = new Commands(surfaceOf(this));
    this.search = new InboxSearch(this);
  }

  get picked() {
    return this.picks.among(this.board?.sessions);
  }

  hear(news: News): void {
    this.isOffline = news.type === 'offline' || news.type === 'locked';
    if (news.type === 'snapshot') this.show(news.board);
    if (news.type === 'change' && this.board) this.show(applyChanges(this.board, news.changes));
    if (news.type === 'alert') void ring(alertTextOf(this.words, news.alerts, Date.now()));
    const count = this.isOffline ? 0 : attentionQueue(this.board?.sessions ?? []).length;
    this.screen.setTitle(count > 0 ? `(${count}) Rookery` : 'Rookery');
    this.screen.draw();
  }

  show(board: Board): void {
    this.board = board;
    this.listing.show(board.sessions);
    this.commands.queued.follow(board.sessions);
    this.search.follow(true);
  }

  open(panel?: Panel): void {
    this.panel = panel;
    this.screen.draw();
  }

  /** Shows a message in the footer, or clears the footer if given none. */
  say(message?: string): void {
    this.message = message;
    clearTimeout(this.#messageTimer);
    const lasts = MESSAGE_LASTS[message?.includes('\n') ? 'long' : 'short'];
    if (message) this.#messageTimer = setTimeout(() => this.say(), lasts);
    this.screen.draw();
  }
}
