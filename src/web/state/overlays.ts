// What lies over the board: one dialog, and one toast.
import { signal } from '@preact/signals';
import type { GroupMessage } from '../../client/group-message.ts';
import type { OpenResult } from '../../core/session/destination.ts';
import type { Offer } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import type { JobAction } from '../../text/action-phrases.ts';

interface Action {
  label: string;
  run(): void;
}

export type Directions = Extract<OpenResult, { outcome: 'directions' }>;

export type Dialog =
  | { kind: 'help' | 'new' | 'pairing' | 'restore' }
  | { kind: 'snooze'; sessions: Session[] }
  | { kind: 'message'; message: GroupMessage }
  | { kind: 'rename' | 'link' | 'changes' | JobAction; session: Session }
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
