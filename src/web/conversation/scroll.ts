/** Within this many pixels of the end, the log stays there as it grows. */
const NEAR_END = 24;
const ABOVE_WANTED = 48;

/**
 * Keeps the reader's place while pages are added at either end. Safari has no scroll anchoring, and
 * no browser has it at the very top.
 */
export class Place {
  isAtEnd = true;
  #anchor?: { element: Element; top: number };
  #scrollTop = 0;

  /** After a scroll, or before something is unfolded. One that a change of size caused is ignored. */
  note(log: HTMLElement, mayBeAtEnd: boolean): void {
    const { scrollTop, scrollHeight, clientHeight } = log;
    const isNear = scrollHeight - scrollTop - clientHeight < NEAR_END;
    this.isAtEnd = mayBeAtEnd && (isNear || (this.isAtEnd && scrollTop >= this.#scrollTop));
    this.#scrollTop = scrollTop;
    const edge = log.getBoundingClientRect().top;
    const element = messagesIn(log).find((one) => one.getBoundingClientRect().bottom > edge);
    // Its last child, since the speaker's name above that may go when an earlier page comes.
    const body = element?.lastElementChild;
    this.#anchor = body ? { element: body, top: offsetOf(body, log) } : undefined;
  }

  /** After the log has changed. */
  keep(log: HTMLElement): void {
    const anchor = this.#anchor;
    if (this.isAtEnd) log.scrollTop = log.scrollHeight;
    else if (anchor?.element.isConnected) {
      const top = offsetOf(anchor.element, log);
      if (top !== anchor.top) log.scrollTop += top - anchor.top;
      anchor.top = top;
    }
    this.#scrollTop = log.scrollTop;
  }

  /** To the message at a position, or to its first marked word. With no position, to the end. */
  goTo(log: HTMLElement, position?: number): void {
    const isWanted = ({ dataset }: HTMLElement) =>
      Number(dataset.position) >= (position ?? Infinity);
    const message = messagesIn(log).find(isWanted);
    for (const one of messagesIn(log))
      one.toggleAttribute('data-wanted', one === message && !!position);
    const target = (position && message?.querySelector('.found')) || message;
    log.scrollTop = target
      ? position
        ? offsetOf(target, log) - ABOVE_WANTED
        : 0
      : log.scrollHeight;
    this.note(log, !target);
  }
}

const messagesIn = (log: HTMLElement) => [
  ...log.querySelectorAll<HTMLElement>(':scope > * > .message'),
];

const offsetOf = (element: Element, log: HTMLElement) =>
  Math.round(element.getBoundingClientRect().top - log.getBoundingClientRect().top + log.scrollTop);
