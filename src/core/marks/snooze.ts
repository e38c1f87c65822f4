import type { Session } from '../session/session.ts';
import { HOUR, MINUTE } from '../thresholds.ts';

const ALWAYS = ['quarter', 'hour', 'tomorrow', 'woken'] as const;
export type Snooze = (typeof ALWAYS)[number] | 'reset';

const MORNING = 9;

/** When the last of their usage limits resets, if each has stopped at one that has yet to. */
export function limitResetOf(sessions: Session[], now: number): number | undefined {
  const resets = sessions.map(({ error }) => error?.resetsAt ?? 0);
  return resets.length > 0 && resets.every((at) => at > now) ? Math.max(...resets) : undefined;
}

export const snoozesFor = (sessions: Session[], now: number): Snooze[] =>
  limitResetOf(sessions, now) ? [...ALWAYS, 'reset'] : [...ALWAYS];

/** When a snooze ends. A surface calls this, since its time zone is the user's. */
export function snoozeEnd(snooze: Snooze, now: number, sessions: Session[] = []): number | 'woken' {
  // The limit may have reset while the user chose.
  if (snooze === 'reset') return limitResetOf(sessions, now) ?? now + MINUTE;
  if (snooze === 'woken') return snooze;
  if (snooze !== 'tomorrow') return now + (snooze === 'hour' ? HOUR : 15 * MINUTE);
  const today = new Date(now);
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, MORNING).getTime();
}
