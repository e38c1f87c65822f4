import { type Clock, latest } from '../clock.ts';
import { isFinished } from '../session/pull-requests.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import type { Archive, ArchiveHold, ArchiveReason } from '../session/session.ts';
import type { Snapshot } from '../session/snapshot.ts';
import { OLD_AFTER, PRS_DONE_AFTER, RETRY_WITHIN, SUGGEST_IDLE_AFTER } from '../thresholds.ts';

/** Sessions that a later one has replaced: older runs of a scheduled task, and retried attempts. */
export function findReplaced(snapshots: Snapshot[]): Map<string, ArchiveReason> {
  const replaced = new Map<string, ArchiveReason>();
  const newestRuns = new Map<string, number>();
  const attempts = new Map<string, number[]>();
  const runs = snapshots.flatMap(({ fields: { id, state }, listing }) =>
    listing?.run ? [{ id, state, ...listing.run }] : [],
  );

  for (const { scheduleId, createdAt: at, task } of runs) {
    if (scheduleId) newestRuns.set(scheduleId, latest(newestRuns.get(scheduleId), at));
    if (task) attempts.set(task, [...(attempts.get(task) ?? []), at]);
  }
  for (const { id, scheduleId, createdAt: at, state, task } of runs) {
    const isRetry = (later: number) => later > at && later - at <= RETRY_WITHIN;
    if (scheduleId && at < latest(newestRuns.get(scheduleId))) replaced.set(id, 'older-run');
    else if (state === 'error' && task && attempts.get(task)?.some(isRetry)) {
      replaced.set(id, 'retried');
    }
  }
  return replaced;
}

/** The user's own word, which puts a session in the archive pile whatever its state. */
export function markedReason({
  snapshot,
  marks,
  live,
  certain,
}: ResolvedSession): ArchiveReason | undefined {
  if (snapshot.listing?.archived && !(live && certain)) return 'archived';
  return marks.settledAt ? 'settled' : undefined;
}

/** Reasons that outweigh an error, or a session that says it needs the user. */
export function outdatedReason(
  { marks, live, lastActiveAt }: ResolvedSession,
  replaced: ArchiveReason | undefined,
  clock: Clock,
): ArchiveReason | undefined {
  if (marks.keptAt) return undefined;
  return replaced ?? (!live && clock.reached(lastActiveAt + OLD_AFTER) ? 'idle' : undefined);
}

/** Reasons that apply only to a session with nothing going on. */
export function restingReason(resolved: ResolvedSession, clock: Clock): ArchiveReason | undefined {
  if (resolved.snapshot.listing?.archived) return 'archived';
  if (resolved.marks.keptAt) return undefined;
  if (pullRequestsDone(resolved, clock)) return 'prs-done';
  return clock.reached(resolved.lastActiveAt + OLD_AFTER) ? 'idle' : undefined;
}

function pullRequestsDone(resolved: ResolvedSession, clock: Clock): boolean {
  const { prs, prsEndedAt, where, unseen, lastActiveAt, snapshot } = resolved;
  if (prs.length === 0 || !prs.every(isFinished)) return false;
  // What had ended before the session began, or before its last prompt, is not its present work.
  const { beganAt, promptedAt } = snapshot.times;
  if (prsEndedAt < latest(beganAt, promptedAt)) return false;
  // A turn that went on after the merge may have something to say about it.
  if (unseen && snapshot.times.finishedAt > prsEndedAt) return false;
  return where !== 'desktop' || (!unseen && clock.reached(lastActiveAt + PRS_DONE_AFTER));
}

export interface Surroundings {
  hasChildInUse: boolean;
  datesTrusted: boolean;
}

export function adviseArchiving(
  resolved: ResolvedSession,
  reason: ArchiveReason,
  { hasChildInUse, datesTrusted }: Surroundings,
  clock: Clock,
): Archive {
  const actual = reason === 'idle' && pullRequestsDone(resolved, clock) ? 'prs-done' : reason;
  const ripe =
    actual === 'idle'
      ? clock.reached(resolved.lastActiveAt + SUGGEST_IDLE_AFTER)
      : actual !== 'settled' && actual !== 'archived';
  const heldBy = ripe ? holdOn(resolved, hasChildInUse, clock) : null;
  return { reason: actual, suggested: ripe && !heldBy && datesTrusted, heldBy };
}

function holdOn(
  resolved: ResolvedSession,
  hasChildInUse: boolean,
  clock: Clock,
): ArchiveHold | null {
  const { prs, pinned, unseen, state, lastActiveAt } = resolved;
  const { listing } = resolved.snapshot;
  if (!prs.every(isFinished)) return 'open-pr';
  if (pinned) return 'pinned';
  if (listing?.kept) return 'kept';
  const hasReport = listing?.hasSummary || !clock.reached(lastActiveAt + OLD_AFTER);
  if (unseen && hasReport && state !== 'error') return 'unread';
  return hasChildInUse ? 'child' : null;
}
