// When a session will prompt itself, as after `/loop` or a reminder.

import type { Clock } from '../../../core/clock.ts';
import type { Schedule, Schedules } from '../../../core/session/events.ts';
import { WAKES_WITHIN } from '../thresholds.ts';

type Scheduled = { transcript: { schedules?: Schedules } };

const MOST_SCHEDULES = 100;

export function mergeSchedules(earlier?: Schedules, later?: Schedules): Schedules | undefined {
  if (!earlier || !later) return earlier ?? later;
  const updated = Object.entries(later).map(([id, told]) => [id, { ...earlier[id], ...told }]);
  const kept = Object.entries(earlier).filter(([id]) => !later[id]);
  return Object.fromEntries([...kept, ...updated].slice(-MOST_SCHEDULES));
}

/** A schedule that comes due during a turn waits for that turn's end. */
export function nextWake(files: (Scheduled | undefined)[], isIdle: boolean, clock: Clock) {
  const schedules = files.map((file) => file?.transcript.schedules).reduce(mergeSchedules);
  const times = Object.values(schedules ?? {})
    .flatMap((schedule) => dueAt(schedule) ?? [])
    .filter((at) => !isIdle || !clock.reached(at + WAKES_WITHIN));
  return times.length > 0 ? Math.min(...times) : undefined;
}

function dueAt({ firstAt, againAt, repeatsUntil = 0 }: Schedule): number | undefined {
  return firstAt ?? (againAt && againAt <= repeatsUntil ? againAt : undefined);
}
