import type { ShellCommand } from '../../core/shell.ts';
import type { Outcome } from '../run.ts';

export interface Notification {
  title: string;
  body: string;
  /** It stays on the screen until it is withdrawn, where the system can do that. */
  stays: boolean;
  click?: Click;
}

/** One click in three forms, since a system can call back, run a command or open a link. */
export interface Click {
  label: string;
  callback(): void;
  command: ShellCommand;
  link: string;
}

/** Shows a notification until the signal aborts. Resolves to the code of its fault, if it has one. */
export type Show = (notification: Notification, signal: AbortSignal) => Promise<string | undefined>;

export const faultOf = ({ ok, code }: Outcome) => (ok ? undefined : `${code}`);

export const escapeMarkup = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Unlike a listener, this also acts on a signal that has aborted already. */
export function onAbort(signal: AbortSignal, act: () => void): void {
  if (signal.aborted) act();
  else signal.addEventListener('abort', act, { once: true });
}
