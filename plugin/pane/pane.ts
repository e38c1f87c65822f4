import { Refusal } from '../../src/client/api.ts';
import { Listing } from '../../src/core/listing.ts';
import { canToggleRead, canWake, type Marking } from '../../src/core/marking.ts';
import { LET_PHONES_IN } from '../../src/core/phone.ts';
import { mainPullRequest } from '../../src/core/pull-requests.ts';
import type { Session } from '../../src/core/session.ts';
import { SNOOZES, snoozeEnd } from '../../src/core/snooze.ts';
import { markedOf, refusalOf } from '../../src/text/action-phrases.ts';
import { arrivalInFull } from '../../src/text/phrases.ts';
import type { KeyPress } from '../engine.ts';
import type { Host } from '../host.ts';
import type { Hub } from '../hub.ts';
import type { Link } from '../link.ts';
import { type Command, commandFor, nameOf, startsSequence } from './keys.ts';

const ECHO_WITHIN = 250;

/** What the user has done in the pane, and what its keys do. */
export class Pane {
  readonly hub: Hub;
  readonly link: Link;
  readonly listing = new Listing();
  message?: string;
  /** The session whose snooze waits for a length. */
  snoozing?: Session;
  hasKeys = false;
  /** As of the last drawing: the first item in sight, and how far a page key moves. */
  top = 0;
  pageSize = 1;
  scrollsItself = false;
  #firstKey = '';
  #isTouched = false;
  #taken?: { key: string; at: number };

  constructor(hub: Hub, link: Link) {
    this.hub = hub;
    this.link = link;
  }

  update(): void {
    this.listing.show(this.link.news?.pane?.sessions ?? []);
    // A pane that is only looked at keeps those who need the user in sight.
    if (!this.#isTouched) this.listing.moveTo(0);
  }

  /** When a dialog takes the keys, the digits of a snooze would answer it. So nothing invites them. */
  noteKeys(hasKeys: boolean): void {
    if (this.hasKeys && !hasKeys) {
      [this.snoozing, this.message, this.#firstKey] = [undefined, undefined, ''];
      this.#isTouched = false;
    }
    this.hasKeys = hasKeys;
  }

  scroll(host: Host, rows: number): void {
    this.#isTouched = true;
    this.listing.moveTo(this.listing.index + rows);
    host.redraw();
  }

  /** It takes letters that mean nothing too, or Claude Code would type them into the prompt. */
  takeKey(host: Host, press: KeyPress): boolean {
    const key = nameOf(press);
    const isOurs = this.snoozing || commandFor(key) || key.length === 1;
    if (!isOurs || press.meta || key === '/' || !this.link.news) return false;
    this.#taken = { key, at: Date.now() };
    void this.#press(host, key);
    return true;
  }

  /** A key that was taken late goes on to its button as well, and must not count twice. */
  async takeHotkey(host: Host, key: string): Promise<void> {
    const isEcho = this.#taken?.key === key && Date.now() - this.#taken.at < ECHO_WITHIN;
    if (!isEcho) await this.#press(host, key);
  }

  #press(host: Host, key: string): Promise<void> {
    const { snoozing } = this;
    const typed = this.#firstKey ? `${this.#firstKey} ${key}` : key;
    this.#firstKey = !snoozing && startsSequence(typed) ? typed : '';
    this.snoozing = undefined;
    const [command, length] = [commandFor(typed), SNOOZES[Number(key) - 1]];
    return this.#attempt(host, () => {
      if (!snoozing) return command && this.#run(host, command);
      const until = length && snoozeEnd(length, Date.now());
      return until && this.#putAway(host, snoozing, { action: 'snooze', until });
    });
  }

  click(host: Host, key: string): Promise<void> {
    const index = this.listing.items.findIndex((item) => item.key === key);
    if (index < 0) return Promise.resolve();
    this.listing.moveTo(index);
    return this.#attempt(host, () => this.#run(host, 'enter'));
  }

  revive(host: Host): Promise<void> {
    return this.#attempt(host, async () => {
      if (this.link.standing !== 'older') return this.hub.meet(host, 'start');
      const { ok, text } = await this.hub.send(host, 'restart');
      this.hub.problem = ok ? undefined : text;
    });
  }

  async #attempt(host: Host, act: () => unknown): Promise<void> {
    const { words } = this.hub;
    this.message = undefined;
    this.#isTouched = true;
    try {
      await act();
    } catch (error) {
      this.message = error instanceof Refusal ? refusalOf(words, error) : words.unreachable;
    }
    host.redraw();
    if (this.scrollsItself) return;
    const { index, current } = this.listing;
    // The first row has a heading above it.
    await host.scrollTo(index > 0 ? current?.key : undefined).catch(() => {});
  }

  #run(host: Host, command: Command): unknown {
    const { listing, pageSize } = this;
    const moveBy = (rows: number) => () => listing.moveTo(listing.index + rows);
    const anywhere: Partial<Record<Command, () => unknown>> = {
      down: moveBy(1),
      up: moveBy(-1),
      first: () => listing.moveTo(0),
      last: () => listing.moveTo(listing.items.length),
      halfPageDown: moveBy(Math.ceil(pageSize / 2)),
      halfPageUp: moveBy(-Math.ceil(pageSize / 2)),
      pageDown: moveBy(pageSize),
      pageUp: moveBy(-pageSize),
      nextSection: () => listing.moveToSection(1),
      previousSection: () => listing.moveToSection(-1),
      toggleFold: () => listing.setFold(),
      openFold: () => listing.setFold(true),
      closeFold: () => listing.setFold(false),
      pair: () => this.#showPairing(host),
      close: host.closePane,
    };
    const session = listing.current?.session;
    if (anywhere[command]) return anywhere[command]();
    if (session) return this.#runOn(host, session, command);
    return command === 'enter' && listing.setFold();
  }

  #runOn(host: Host, session: Session, command: Command): unknown {
    const { cannot, noPullRequest } = this.hub.words;
    const mark = (action: 'pin' | 'unpin' | 'wake' | 'read' | 'unread') =>
      this.#mark(host, session, { action });
    const say = (message: string) => (this.message = message);
    const browse = (url: string | null | undefined, lack: string) =>
      url ? this.#browse(host, url) : say(lack);
    const onSession: Partial<Record<Command, () => unknown>> = {
      enter: () => this.#goTo(host, session),
      pullRequest: () => browse(mainPullRequest(session), noPullRequest),
      remote: () => browse(session.remoteUrl, cannot.remote),
      pin: () => {
        // Ahead of the hub's news, for a second press that comes sooner.
        session.pinned = !session.pinned;
        return mark(session.pinned ? 'pin' : 'unpin');
      },
      snooze: () => (this.snoozing = session),
      wake: () => (canWake(session) ? mark('wake') : say(cannot.wake)),
      settle: () => this.#putAway(host, session, { action: 'settle' }),
      read: () =>
        canToggleRead(session) ? mark(session.unread ? 'read' : 'unread') : say(cannot.unread),
    };
    return onSession[command]?.();
  }

  async #goTo(host: Host, { id }: Session): Promise<void> {
    const { words } = this.hub;
    if (id === this.link.news?.pane?.hereId) {
      this.message = words.thisSession;
      return;
    }
    const arrival = await this.hub.api(host).openFrom(id, await host.sessionId());
    if (arrival.outcome === 'link') await this.#browse(host, arrival.url);
    this.message = arrivalInFull(words, arrival);
  }

  async #showPairing(host: Host): Promise<void> {
    const { words } = this.hub;
    const [link] = (await this.hub.api(host).pairing()).links;
    const way = link ? [words.pairWith, link.url] : [words.phoneOff, LET_PHONES_IN];
    this.message = [...way, words.phoneWarning].join('\n');
  }

  async #browse(host: Host, url: string): Promise<void> {
    const { ok, text } = await this.hub.send(host, 'browse', url);
    this.message = ok ? this.hub.words.opening(url) : text;
  }

  #putAway(host: Host, session: Session, marking: Marking): Promise<void> {
    if (!session.pinned) this.listing.moveOnFrom(session.id);
    return this.#mark(host, session, marking);
  }

  async #mark(host: Host, { id, title }: Session, marking: Marking): Promise<void> {
    const { words } = this.hub;
    await this.hub.api(host).mark([id], marking);
    this.message = markedOf(words, marking, words.quoted(title));
  }
}
