import type { Alerts, AlertText, ChannelName } from '../../core/alerts/alert.ts';

/** The hub holds no words, so whoever starts it gives these, in their language. */
export interface Wording {
  full(alerts: Alerts): AlertText;
  /** With none of a conversation's words. */
  bare(alerts: Alerts): AlertText;
  open: string;
  testTitle: string;
}

export interface Channel {
  name: ChannelName;
  /** Its failures are left off the board, since it may not be there at all. */
  isGuess?: boolean;
  /** Resolves to the code of its fault, if it has one. `signal` aborts once the user has answered. */
  send(alerts: Alerts, signal: AbortSignal): Promise<string | undefined>;
  /** As `send`, but it tries once, and waits for no click. */
  test(alerts: Alerts): Promise<string | undefined>;
}
