import { latest } from './clock.ts';
import type { Standing } from './standing.ts';
import { REAP_AFTER } from './thresholds.ts';

/** Whether `--reap` removes it: a background job that neither Claude nor the user has touched. */
export function isReapable(standing: Standing, now: number): boolean {
  const { job, where, state, pinned, marks, entries, lastActiveAt } = standing;
  if (!job || where !== 'background' || pinned || marks.snooze) return false;
  // A shell may be a server that the user relies on, and an unchecked process may be doing anything.
  const mayRun = entries.some(({ process, status }) =>
    process === 'alive' ? status !== 'idle' : process === 'unchecked',
  );
  if (mayRun || state === 'working' || state === 'waiting') return false;
  const touchedAt = latest(lastActiveAt, job.updatedAt, marks.attachedAt, marks.keptAt);
  return now - touchedAt >= REAP_AFTER;
}
