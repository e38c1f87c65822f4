import { type Clock, latest } from './clock.ts';
import type { Facts } from './facts.ts';
import type { Dossier } from './join.ts';
import { type Marks, standingMarks } from './marks.ts';
import { checked, mergePullRequests, type PullRequestCheck, pullRequest } from './pull-requests.ts';
import type { PullRequest } from './session.ts';
import { decideState, type Verdict } from './state.ts';
import { DIALOG_NEEDS_YOU_AFTER, FOCUS_SLACK, SAME_MOMENT } from './thresholds.ts';
import { titleOf } from './title.ts';
import { type Turn, turnOf } from './turn.ts';

/** How one session stands, by itself and with the user: all that the pile rules need of it. */
export interface Standing extends Dossier, Verdict {
  title: string;
  cwd?: string;
  turn: Turn;
  marks: Marks;
  lastActiveAt: number;
  prompted: boolean;
  pinned: boolean;
  /** It waits, or its record or job says that it needs the user. */
  needsUser: boolean;
  /** A turn finished, or failed, after the user last looked. */
  unseen: boolean;
  prs: PullRequest[];
}

/** All that a standing follows from, besides the time. */
interface Case extends Dossier {
  given?: Marks;
  /** One for each of its pull requests. */
  checks: (PullRequestCheck | undefined)[];
}

export function caseOf(dossier: Dossier, given: Marks | undefined, { prChecks }: Facts): Case {
  const { id, where, entries, file, job, record, report } = dossier;
  const checks = pullRequestsOf(dossier, given).map(({ url }) => prChecks.get(url));
  return { id, where, entries, file, job, record, report, given, checks };
}

export function standingOf(dossier: Case, clock: Clock): Standing {
  const { entries, file, job, record, report, given = {}, checks } = dossier;
  const cwd = record?.cwd ?? entries[0]?.cwd ?? file?.cwd ?? job?.cwd;
  const turn = turnOf(dossier, clock);
  const verdict = decideState(dossier, turn, clock);
  const { state, since } = verdict;

  const promptedAt = latest(file?.transcript.promptedAt, ...entries.map((e) => e.promptedAt));
  const needsUser = waits(verdict, clock) || (state === 'idle' && asks(dossier, promptedAt));
  const troubleAt = needsUser || state === 'error' ? since : 0;
  const marks = standingMarks(given, { promptedAt, troubleAt, stateSince: since }, clock);

  const lookedAt = latest(promptedAt, file?.transcript.interruptedAt, marks.readAt);
  const focusedAt = record?.focusedAt === undefined ? 0 : record.focusedAt + FOCUS_SLACK;
  const unseen =
    state === 'error'
      ? since >= latest(lookedAt, focusedAt)
      : finishedAt(dossier, turn, promptedAt) > latest(lookedAt, focusedAt);

  // Field by field: spreading objects of many shapes would take a third of a rebuild's time.
  return {
    id: dossier.id,
    where: dossier.where,
    entries,
    file,
    job,
    record,
    report,
    state,
    since,
    live: verdict.live,
    certain: verdict.certain,
    by: verdict.by,
    waitingOn: verdict.waitingOn,
    error: verdict.error,
    ended: verdict.ended,
    title: titleOf(dossier, marks, cwd),
    cwd,
    turn,
    marks,
    // A dialog opening or closing is not a turn, so an idle entry's time counts only as a last resort.
    lastActiveAt:
      latest(turn.activeAt, record?.activeAt, promptedAt, state === 'idle' ? 0 : since) || since,
    prompted: promptedAt > 0 || turn.phase !== 'new' || Boolean(record ?? job),
    pinned: marks.pinned ?? record?.starred ?? false,
    needsUser,
    unseen: unseen || marks.unreadAt !== undefined,
    prs: pullRequestsOf(dossier, given).map((pr, index) => checked(pr, checks[index])),
  };
}

function pullRequestsOf({ record, file, job }: Dossier, marks?: Marks): PullRequest[] {
  const linked = marks?.linkedPr ? pullRequest(marks.linkedPr) : undefined;
  return mergePullRequests(record?.prs, file?.transcript.prs, job?.prs, linked);
}

function waits({ waitingOn, since }: Verdict, clock: Clock): boolean {
  if (!waitingOn) return false;
  return waitingOn.kind !== 'dialog' || clock.reached(since + DIALOG_NEEDS_YOU_AFTER);
}

/** A record or a job may lag behind the prompt that answered it. */
function asks({ record, job }: Dossier, promptedAt: number): boolean {
  if (job?.status === 'asks') return job.updatedAt >= promptedAt;
  return Boolean(record?.asks) && promptedAt <= (record?.activeAt ?? promptedAt) + SAME_MOMENT;
}

function finishedAt({ file, job, record }: Dossier, turn: Turn, promptedAt: number): number {
  if (turn.phase === 'finished') return latest(file?.transcript.main.at);
  if (turn.phase !== 'new' || promptedAt > 0) return 0;
  return latest(record?.activeAt, job?.status === 'idle' ? job.updatedAt : 0);
}
