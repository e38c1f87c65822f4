import { computed } from '@preact/signals';
import { percentOf } from '../../core/session/context.ts';
import { handOffOf, homeOf, isDue } from '../../core/session/hand-off.ts';
import type { Session } from '../../core/session/session.ts';
import { api } from '../state/access.ts';
import { sessions } from '../state/board.ts';
import { copiedHandOffs } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { now } from '../state/now.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { copy } from './copy.ts';
import { showGuide } from './navigate.ts';
import { open } from './open.ts';
import { commands } from './surface.ts';

const fullness = ({ context }: Session) => (context ? percentOf(context) : 0);

/** Sessions that are due a hand-off, the fullest first, less those that the user has dealt with. */
export const dueHandOffs = computed(() =>
  sessions.value
    .filter((session) => isDue(session, now.value))
    .filter(({ id, stale }) => !stale && !copiedHandOffs.value.has(id))
    .sort((a, b) => fullness(b) - fullness(a)),
);

export function nextHandOff(): void {
  const due = dueHandOffs.value;
  const here = expanded.value?.guide ? due.findIndex(({ id }) => id === cursor.value) : -1;
  const next = due[(here + 1) % due.length];
  if (next) showGuide(next);
}

export function instructionFor(session: Session): string {
  const { handOff, takeOver } = words.value.instruction;
  if (handOffOf(session) === 'own-brief') return handOff(fullness(session), homeOf(session));
  return takeOver(session.id, session.transcriptId ?? session.id, session.agent);
}

export function copyHandOff(session: Session, thenOpen: boolean): Promise<void> {
  const instruction = instructionFor(session);
  return copy(instruction, () => {
    noteHandedOff(session);
    if (thenOpen) commands.attempt(open(session, instruction));
    else say(words.value.copied);
  });
}

export async function sendHandOff(session: Session, requestId: string): Promise<void> {
  const w = words.value;
  const text = instructionFor(session);
  const sending = commands.attempts.send(api, session, requestId, { action: 'reply', text });
  if (!(await commands.attempt(sending.then(() => true)))) return;
  noteHandedOff(session);
  expanded.value = undefined;
  say(w.answered.reply(w.quoted(session.title)));
}

function noteHandedOff(session: Session): void {
  const copied = { at: Date.now(), percent: fullness(session) };
  copiedHandOffs.value = new Map(copiedHandOffs.value).set(session.id, copied);
}
