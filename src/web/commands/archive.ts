// The app owns its files, so its sessions are archived by asking Claude. The rest are settled.
import { batch, computed, effect, signal } from '@preact/signals';
import { isOwnedByApp } from '../../core/destination.ts';
import type { Session } from '../../core/session.ts';
import { ARCHIVE_BATCH } from '../../core/thresholds.ts';
import { byId, sessions } from '../state/board.ts';
import { matches } from '../state/filter.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { copy } from './copy.ts';
import { mark } from './mark.ts';

type Ids = ReadonlySet<string>;

export const picks = signal<Ids>(new Set());
/** Those whose instruction has been copied. One that then leaves the board has been archived. */
const copied = signal<Ids>(new Set());

export const canPick = (session: Session) =>
  session.archive !== null &&
  !session.snoozedUntil &&
  !session.stale &&
  (isOwnedByApp(session) || session.archive.reason !== 'settled');

const pickable = computed(() => sessions.value.filter(canPick));
export const picked = computed(() => pickable.value.filter(({ id }) => picks.value.has(id)));
export const suggested = computed(() =>
  pickable.value.filter((session) => session.archive?.suggested && matches.value(session)),
);
export const allSuggestedPicked = computed(() =>
  suggested.value.every(({ id }) => picks.value.has(id)),
);

// A session that comes back to life is no longer what the user picked, even if it rests again.
effect(() => {
  if (picked.value.length < picks.value.size) picks.value = new Set(picked.value.map((s) => s.id));
});

export const plan = computed(() => {
  const inApp = picked.value.filter(isOwnedByApp);
  const fresh = inApp.filter(({ id }) => !copied.value.has(id));
  const done = [...copied.value].filter((id) => !byId.value.has(id)).length;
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
  const next = new Set(picks.value);
  for (const { id } of chosen) next[on ? 'add' : 'delete'](id);
  picks.value = next;
}

export function togglePick(session: Session): void {
  if (canPick(session)) setPicked([session], !picks.value.has(session.id));
  else say(words.value.cannot[session.archive?.reason === 'settled' ? 'settled' : 'pick']);
}

export function toggleSuggested(): void {
  if (suggested.value.length > 0) setPicked(suggested.value, !allSuggestedPicked.value);
  else say(words.value.cannot.suggest);
}

export function clearPicks(): void {
  batch(() => {
    picks.value = new Set();
    copied.value = new Set();
  });
}

export function archiveNext(): void {
  const { toCopy, toSettle } = plan.value;
  const ids = toCopy.map(({ id }) => id);
  const { cannot, instruction, copied: done } = words.value;
  if (picked.value.length === 0) say(cannot.archive);
  if (toSettle.length > 0) mark(toSettle, { action: 'settle' });
  if (ids.length === 0) return;
  copy(instruction.archive(ids), () => {
    copied.value = new Set([...copied.value, ...ids]);
    // The toast for the settled ones holds their Undo.
    if (toSettle.length === 0) say(done);
  });
}
