// What lies over the board: one dialog, and one toast.
import { signal } from '@preact/signals';
import type { Arrival } from '../../core/destination.ts';
import type { Offer } from '../../core/request.ts';
import type { Session } from '../../core/session.ts';
import type { Deed } from '../../text/action-phrases.ts';

interface Action {
  label: string;
  run(): void;
}

export type Directions = Extract<Arrival, { outcome: 'directions' }>;

export type Dialog =
  | { kind: 'help' | 'new' | 'pairing' }
  | { kind: 'snooze' | 'rename' | 'link' | 'peek' | Deed; session: Session }
  | { kind: 'answer'; session: Session; offer: Offer }
  | { kind: 'directions'; session: Session; directions: Directions; instruction?: string }
  | { kind: 'copy'; text: string; onCopied(): void };

export const dialog = signal<Dialog>();
export const toast = signal<{ text: string; action?: Action }>();

export function say(text: string, action?: Action): void {
  toast.value = { text, action };
}

export function closeDialog(): void {
  dialog.value = undefined;
}
