import { HOUR, MINUTE } from './thresholds.ts';

export const SNOOZES = ['quarter', 'hour', 'tomorrow', 'woken'] as const;
export type Snooze = (typeof SNOOZES)[number];

const MORNING = 9;

/** Worked out by the surface, whose time zone is the user's. */
export function snoozeEnd(snooze: Snooze, now: number): number | 'woken' {
  if (snooze === 'woken') return snooze;
  if (snooze !== 'tomorrow') return now + (snooze === 'hour' ? HOUR : 15 * MINUTE);
  const today = new Date(now);
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, MORNING).getTime();
}
