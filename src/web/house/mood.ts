// Who has a room, and what its light and its rook are doing.
import type { Session } from '../../core/session/session.ts';

export type Mood =
  'idle' | 'asleep' | 'working' | 'stalled' | 'waiting' | 'calling' | 'error' | 'leaving';

/** A crash has no process, but the house must not look calm while something needs the user. */
export function hasRoom({ live, certain, needsAttention, pile, state, where }: Session): boolean {
  // Scripts start and end runs all day, and each would move every room.
  if (where === 'automated' && state !== 'waiting' && !needsAttention) return false;
  return live || needsAttention || (!certain && (pile === 'working' || pile === 'needs-you'));
}

export function moodOf({ state, pile, needsAttention, snoozedUntil, stale }: Session): Mood {
  if (stale) return 'asleep';
  if (state === 'error') return 'error';
  if (needsAttention) return 'calling';
  if (state === 'waiting' || pile === 'needs-you') return 'waiting';
  if (state === 'working') return pile === 'stuck' ? 'stalled' : 'working';
  return snoozedUntil || pile === 'archive' ? 'asleep' : 'idle';
}

/** Hashes a name to a seed, so that a room keeps its furniture and a house its tiles. */
export function seedOf(name: string): number {
  let seed = 0;
  for (const letter of name) seed = (seed * 70 + letter.charCodeAt(0)) % 1_000_003;
  return seed;
}
