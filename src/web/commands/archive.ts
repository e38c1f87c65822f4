// Archiving. The desktop app owns its files, so it is asked to archive its own; others are settled.
import { batch, computed, effect } from '@preact/signals';
import { isOwnedByApp } from '../../core/session/destination.ts';
import type { Session } from '../../core/session/session.ts';
import { ARCHIVE_BATCH } from '../../core/thresholds.ts';
import { board, byId, sessions } from '../state/board.ts';
import { copiedPicks, picks } from '../state/choices.ts';
import { matches } from '../state/filter.ts';
import { say, toast } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { copy } from './copy.ts';
import { dropPicks, isPicked, pick, unpick } from './picks.ts';
import { commands } from './surface.ts';

export const canPick = (session: Session) =>
  session.archive !== null &&
  !session.snoozedUntil &&
  !session.stale &&
  (isOwnedByApp(session) || session.archive.reason !== 'settled');

const pickable = computed(() => sessions.value.filter(canPick));
export const picked = computed(() =>
  pickable.value.filter(({ id, lastActiveAt }) => lastActiveAt <= (picks.value.get(id) ?? -1)),
);
export const suggested = computed(() =>
  pickable.value.filter((session) => session.archive?.suggested && matches.value(session)),
);
export const allSuggestedPicked = computed(() =>
  suggested.value.every(({ id }) => picks.value.has(id)),
);

// A session that comes back to life is no longer what the user picked, even if it rests again.
effect(() => {
  if (!board.value || picked.value.length === picks.value.size) return;
  picks.value = new Map(picked.value.map(({ id, lastActiveAt }) => [id, lastActiveAt]));
});

export const plan = computed(() => {
  const inApp = picked.value.filter(isOwnedByApp);
  const fresh = inApp.filter(({ id }) => !copiedPicks.value.has(id));
  const done = [...copiedPicks.value.keys()].filter((id) => !byId.value.has(id)).length;
  return {
    toCopy: (fresh.length > 0 ? fresh : inApp).slice(0, ARCHIVE_BATCH),
    toSettle: picked.value.filter((session) => !isOwnedByApp(session)),
    again: fresh.length === 0,
    started: done > 0 || fresh.length < inApp.length,
    done,
    total: done + inApp.length,
  };
});

function setPicked(chosen: Session[], on: boolean): void {
  const next = new Map(picks.value);
  for (const { id, lastActiveAt } of chosen) {
    if (on) next.set(id, lastActiveAt);
    else next.delete(id);
  }
  picks.value = next;
}

export function togglePick(session: Session): void {
  if (isPicked(session.id)) unpick([session]);
  else if (canPick(session)) setPicked([session], true);
  else pick(session);
}

export function toggleSuggested(): void {
  if (suggested.value.length > 0) setPicked(suggested.value, !allSuggestedPicked.value);
  else say(words.value.cannot.suggest);
}

export function clearPicks(): void {
  batch(() => {
    dropPicks();
    picks.value = new Map();
    copiedPicks.value = new Map();
  });
}

export function archiveNext(): void {
  const { toCopy, toSettle } = plan.value;
  const ids = toCopy.map(({ id }) => id);
  const w = words.value;
  if (picked.value.length === 0) say(w.cannot.archive);
  const settling =
    toSettle.length > 0 &&
    commands.attempt(commands.mark(toSettle, { action: 'settle' })).then(() => toast.peek());
  if (ids.length === 0) return;
  copy(w.instruction.archive(ids), async () => {
    const at = Date.now();
    copiedPicks.value = new Map([...copiedPicks.value, ...ids.map((id) => [id, at] as const)]);
    // There is one toast, so it tells of both, and keeps the Undo of those that were settled.
    const settled = await settling;
    if (settled) say(`${w.copiedFor(ids.length)} ${settled.text}`, settled.action);
    else say(w.copied);
  });
}
