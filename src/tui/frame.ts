import type { Component, TuiMouseEvent } from '@earendil-works/pi-tui';
import { HANDLERS } from './commands/handlers.ts';
import type { Inbox } from './inbox.ts';
import { type Command, commandFor, nameOf, startsSequence } from './keys.ts';
import { clip, dim, fill, indented, rule, toHeight } from './style.ts';
import { footerOf } from './views/footer.ts';
import { headerOf } from './views/header.ts';
import { ListView } from './views/list.ts';

const BESIDE_FROM = 110;

/** The whole screen: lays out the views, and sends keys and clicks where they belong. */
export class Frame implements Component {
  /** Page Down and the like go to the inbox's own keys, not to the library's scrolling. */
  readonly capturesViewportInput = true;
  readonly #inbox: Inbox;
  readonly #list = new ListView();
  #listBox = { top: 0, width: 0, height: 0 };
  #conversationTop = 0;
  #firstKey = '';
  /** Set while Enter is being carried out, so that a second press doesn't attach twice. */
  #isEntering = false;

  constructor(inbox: Inbox) {
    this.#inbox = inbox;
  }

  invalidate(): void {}

  render(width: number): string[] {
    const inbox = this.#inbox;
    const { panel, screen } = inbox;
    const [inner, height, now] = [Math.max(1, width - 2), screen.height, Date.now()];
    const whole = (lines: string[]) => toHeight(lines, height).map((line) => clip(line, width));
    if (panel?.isWhole) return whole(indented(panel.render(inner, height)));

    const header = indented(headerOf(inbox, inner, now));
    const foot = panel?.render(inner, height) ?? footerOf(inbox, inner);
    const footer = indented([rule(inner), ...foot]).slice(-height);
    const room = Math.max(0, height - header.length - footer.length);
    const body = this.#body(header.length, width, room, now);
    return whole([...header, ...body, ...footer].slice(-height));
  }

  #body(top: number, width: number, height: number, now: number): string[] {
    const inbox = this.#inbox;
    const { conversation } = inbox;
    const isBeside = conversation.isOpen && !conversation.isWhole && width >= BESIDE_FROM;
    const isBelow = conversation.isOpen && !isBeside;
    const box = {
      top,
      width: isBeside ? Math.floor(width * 0.45) : width,
      height: isBelow ? Math.floor(height * (conversation.isWhole ? 0 : 0.4)) : height,
    };
    this.#listBox = box;
    this.#conversationTop = top + (isBelow ? box.height : 0) + 1;
    inbox.pageSize = Math.max(1, box.height >> 1);
    const list = box.height > 0 ? this.#list.render(inbox, box.width, box.height, now) : [];
    if (isBelow) {
      const lines = conversation.render(width - 2, height - box.height - 1, now);
      return toHeight([...list, ...indented([rule(width - 2), ...lines])], height);
    }
    if (!isBeside) return list;
    const lines = conversation.render(width - box.width - 3, height - 1, now);
    return list.map((line, y) => fill(line, box.width) + (y ? `${dim('│')} ${lines[y - 1]}` : ''));
  }

  handleInput(data: string): void {
    const inbox = this.#inbox;
    if (inbox.panel) inbox.panel.handleInput(data);
    else this.#press(nameOf(data));
    this.#settle();
  }

  handleMouse(event: TuiMouseEvent) {
    const { type, button, x, y, wheelDelta = 0 } = event;
    // A drag is left to the library, which selects and copies text.
    if (type !== 'wheel' && (type !== 'click' || button !== 'left')) return undefined;
    const { panel, conversation, listing } = this.#inbox;
    const { top, width, height } = this.#listBox;
    const index = this.#list.itemAt(y - top);
    const before = listing.index;
    if (panel) panel.handleMouse?.(event);
    else if (x >= width || y >= top + height) {
      if (wheelDelta) conversation.log?.scrollBy(wheelDelta);
      else conversation.click(y - this.#conversationTop);
    } else if (wheelDelta) listing.moveTo(listing.index + wheelDelta);
    else if (index !== undefined) {
      const enters =
        index === listing.index || (index < listing.items.length && !listing.items[index]?.session);
      listing.moveTo(index);
      if (enters) this.#run('enter', 0);
    }
    // The message was about the row that the cursor has left.
    if (listing.index !== before) this.#inbox.say();
    this.#settle();
    return { handled: true };
  }

  #press(key: string): void {
    const typed = this.#firstKey ? `${this.#firstKey} ${key}` : key;
    this.#firstKey = startsSequence(typed) ? typed : '';
    const found = commandFor(typed);
    if (found) this.#run(...found);
  }

  async #run(command: Command, place: number): Promise<void> {
    if (command === 'enter' && this.#isEntering) return;
    this.#inbox.say();
    const done = HANDLERS[command](this.#inbox, place);
    if (command !== 'enter' || !(done instanceof Promise)) return;
    this.#isEntering = true;
    await done;
    this.#isEntering = false;
  }

  #settle(): void {
    const { conversation, listing, search, screen } = this.#inbox;
    listing.holdOrder(conversation.isOpen);
    search.follow();
    screen.draw();
  }
}
