import { isCommandId } from '../../src/client/command-table.ts';
import { Commands } from '../../src/client/commands.ts';
import { Listing } from '../../src/client/listing.ts';
import type { KeyPress } from '../engine.ts';
import type { Host } from '../host.ts';
import type { Hub } from '../hub.ts';
import type { Link } from '../link.ts';
import { type Command, commandFor, nameOf, startsSequence } from './keys.ts';
import { FIELD, offeredIn, type Panel } from './panel.tsx';
import { showRestore } from './restore.ts';
import { showPairing, surfaceOf } from './surface.ts';

const ECHO_WITHIN = 250;

/** What the user has done in the pane, and where its keys go. */
export class Pane {
  readonly hub: Hub;
  readonly link: Link;
  readonly listing = new Listing();
  readonly commands: Commands;
  /** Replies that were typed and not sent, by session. */
  readonly replyDrafts = new Map<string, string>();
  /** The host of the latest key or click or, before the first, of the first news. */
  host!: Host;
  message?: string;
  panel?: Panel;
  hasKeys = false;
  /** As of the last drawing: the first item in sight, how far a page key moves, and the columns. */
  top = 0;
  pageSize = 1;
  width = 1;
  scrollsItself = false;
  #firstKey = '';
  /** Whether the user has done anything since the pane last lost the keys. */
  #isTouched = false;
  #taken?: { key: string; at: number };

  constructor(hub: Hub, link: Link) {
    this.hub = hub;
    this.link = link;
    this.commands = new Commands(surfaceOf(this));
  }

  get words() {
    return this.hub.words;
  }

  get api() {
    return this.hub.api(this.host);
  }

  say(message: string): void {
    this.message = message;
    this.host.redraw();
  }

  /** With no panel, it shows the list. One that has loaded after the keys were lost is dropped. */
  show(panel?: Panel): void {
    this.panel = this.#isTouched ? panel : undefined;
    this.host.redraw();
    if (this.panel?.field) this.host.focus(FIELD).catch(() => {});
  }

  update(host: Host): void {
    this.host ??= host;
    const sessions = this.link.news?.pane?.sessions;
    this.listing.show(sessions ?? []);
    if (sessions) this.commands.queued.follow(sessions);
    // A pane that is only looked at keeps those who need the user in sight.
    if (!this.#isTouched) this.listing.moveTo(0);
  }

  /** When a dialog takes the keys, those of a panel would answer it. So the panel closes. */
  noteKeys(hasKeys: boolean): void {
    if (this.hasKeys && !hasKeys) {
      [this.panel, this.message, this.#firstKey] = [undefined, undefined, ''];
      this.#isTouched = false;
    }
    this.hasKeys = hasKeys;
  }

  scroll(host: Host, rows: number): void {
    this.#isTouched = true;
    this.#moveBy(rows);
    host.redraw();
  }

  /** The pane also takes letters that are not bound, or Claude Code would type them into the prompt. */
  takeKey(host: Host, press: KeyPress): boolean {
    const key = nameOf(press);
    const isOurs = this.panel?.field
      ? key === 'escape'
      : this.panel || commandFor(key) || (key.length === 1 && key !== '/');
    if (!isOurs || press.meta || !this.link.news) return false;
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
    const { panel } = this;
    const typed = this.#firstKey ? `${this.#firstKey} ${key}` : key;
    this.#firstKey = !panel && startsSequence(typed) ? typed : '';
    const command = commandFor(typed);
    return this.attempt(host, () => (panel ? this.#pressIn(panel, key) : this.#run(command)));
  }

  #pressIn(panel: Panel, key: string): unknown {
    const choice = offeredIn(panel).find((one) => one.key === key);
    if (choice) return choice.run();
    if (!panel.body || key === 'q' || key === 'escape') return this.show();
    return this.#moveBy(this.#rowsFor(commandFor(key)) ?? 0);
  }

  click(host: Host, key: string): Promise<void> {
    const index = this.listing.items.findIndex((item) => item.key === key);
    if (index < 0) return Promise.resolve();
    this.listing.moveTo(index);
    this.panel = undefined;
    return this.attempt(host, () => this.#run('enter'));
  }

  revive(host: Host): Promise<void> {
    return this.attempt(host, async () => {
      if (this.link.status !== 'older') return this.hub.meet(host, 'start');
      const { ok, text } = await this.hub.send(host, 'restart');
      this.hub.problem = ok ? undefined : text;
    });
  }

  /** Does what the user asked for, says why if that fails, and draws the result. */
  async attempt(host: Host, act: () => unknown): Promise<void> {
    this.host = host;
    this.message = undefined;
    this.#isTouched = true;
    await this.commands.attempt((async () => act())());
    host.redraw();
    if (this.scrollsItself || this.panel?.body) return;
    const { index, current } = this.listing;
    // The first row has a heading above it.
    await host.scrollTo(index > 0 ? current?.key : undefined).catch(() => {});
  }

  #moveBy(rows: number): void {
    const { panel, listing } = this;
    if (panel?.body) panel.top = (panel.top ?? 0) + rows;
    else listing.moveTo(listing.index + rows);
  }

  #rowsFor(command?: Command): number | undefined {
    const [page, half] = [this.pageSize, Math.ceil(this.pageSize / 2)];
    const rows: Partial<Record<Command, number>> = {
      down: 1,
      up: -1,
      first: -Infinity,
      last: Infinity,
      halfPageDown: half,
      halfPageUp: -half,
      pageDown: page,
      pageUp: -page,
    };
    return command && rows[command];
  }

  #run(command?: Command): unknown {
    if (!command) return undefined;
    const { listing, commands } = this;
    const session = listing.current?.session;
    if (isCommandId(command)) return session && commands.run(command, session);
    const others: Partial<Record<Command, () => unknown>> = {
      nextSection: () => listing.moveToSection(1),
      previousSection: () => listing.moveToSection(-1),
      toggleFold: () => listing.setFold(),
      openFold: () => listing.setFold(true),
      closeFold: () => listing.setFold(false),
      enter: () => (session ? commands.enter(session) : listing.setFold()),
      readAll: () => commands.readAll(listing.matches),
      continueAll: () => commands.continueAll(listing.matches),
      undo: () => commands.undo(),
      restore: () => showRestore(this),
      pair: () => showPairing(this),
      // A drawing that was under way as the pane closed has asked for its rows again.
      close: () => this.host.closePane().then(() => this.link.wantPane(false)),
    };
    const rows = this.#rowsFor(command);
    return rows ? this.#moveBy(rows) : others[command]?.();
  }
}
