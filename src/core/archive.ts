import { type Clock, latest } from './clock.ts';
import { isFinished } from './pull-requests.ts';
import type { Archive, ArchiveHold, ArchiveReason } from './session.ts';
import type { Standing } from './standing.ts';
import { OLD_AFTER, PRS_DONE_AFTER, RETRY_WITHIN, SUGGEST_IDLE_AFTER } from './thresholds.ts';

/** Sessions that a later one has replaced: older runs of a scheduled task, and retried attempts. */
export function findReplaced(standings: Standing[]): Map<string, ArchiveReason> {
  const replaced = new Map<string, ArchiveReason>();
  const newestRuns = new Map<string, number>();
  const attempts = new Map<string, number[]>();
  const dated = standings.flatMap(({ record, state }) =>
    record?.createdAt === undefined
      ? []
      : [{ ...record, at: record.createdAt, state, task: `${record.parentId} ${record.title}` }],
  );

  for (const { scheduledTaskId: schedule, at, task } of dated) {
    if (schedule) newestRuns.set(schedule, latest(newestRuns.get(schedule), at));
    attempts.set(task, [...(attempts.get(task) ?? []), at]);
  }
  for (const { id, scheduledTaskId: schedule, at, state, task, title } of dated) {
    const isRetry = (later: number) => later > at && later - at <= RETRY_WITHIN;
    if (schedule && at < latest(newestRuns.get(schedule))) replaced.set(id, 'older-run');
    else if (state === 'error' && title && attempts.get(task)?.some(isRetry)) {
      replaced.set(id, 'retried');
    }
  }
  return replaced;
}

/** Reasons that put a session in the archive pile whatever its state. */
export function overridingReason(
  { record, marks, live, certain, lastActiveAt }: Standing,
  replaced: ArchiveReason | undefined,
  clock: Clock,
): ArchiveReason | undefined {
  if (record?.archived && !(live && certain)) return 'archived';
  if (marks.settledAt) return 'settled';
  if (marks.keptAt) return undefined;
  return replaced ?? (!live && clock.reached(lastActiveAt + OLD_AFTER) ? 'idle' : undefined);
}

/** Reasons that apply only to a session with nothing going on. */
export function restingReason(standing: Standing, clock: Clock): ArchiveReason | undefined {
  if (standing.record?.archived) return 'archived';
  if (standing.marks.keptAt) return undefined;
  if (pullRequestsDone(standing, clock)) return 'prs-done';
  return clock.reached(standing.lastActiveAt + OLD_AFTER) ? 'idle' : undefined;
}

function pullRequestsDone(standing: Standing, clock: Clock): boolean {
  const { prs, where, unseen, lastActiveAt, file, job, record } = standing;
  if (prs.length === 0 || !prs.every(isFinished)) return false;
  // One that had ended before the session began is something it looked at, not its work.
  const starts = [record?.createdAt, job?.createdAt, file?.bornAt, file?.transcript.firstAt];
  const beganAt = Math.min(lastActiveAt, ...starts.flatMap((at) => at || []));
  if (prs.every(({ closedAt }) => closedAt && closedAt < beganAt)) return false;
  return where !== 'desktop' || (!unseen && clock.reached(lastActiveAt + PRS_DONE_AFTER));
}

export interface Surroundings {
  hasChildInUse: boolean;
  datesTrusted: boolean;
}

export function adviseArchiving(
  standing: Standing,
  reason: ArchiveReason,
  { hasChildInUse, datesTrusted }: Surroundings,
  clock: Clock,
): Archive {
  const actual = reason === 'idle' && pullRequestsDone(standing, clock) ? 'prs-done' : reason;
  const ripe =
    actual === 'idle'
      ? clock.reached(standing.lastActiveAt + SUGGEST_IDLE_AFTER)
      : actual !== 'settled' && actual !== 'archived';
  const heldBy = ripe ? holdOn(standing, hasChildInUse, clock) : null;
  return { reason: actual, suggested: ripe && !heldBy && datesTrusted, heldBy };
}

function holdOn(standing: Standing, hasChildInUse: boolean, clock: Clock): ArchiveHold | null {
  const { prs, pinned, record, unseen, state, lastActiveAt } = standing;
  if (!prs.every(isFinished)) return 'open-pr';
  if (pinned) return 'pinned';
  if (record?.kept) return 'kept';
  const hasReport = record?.summary !== undefined || !clock.reached(lastActiveAt + OLD_AFTER);
  if (unseen && hasReport && state !== 'error') return 'unread';
  return hasChildInUse ? 'child' : null;
}
