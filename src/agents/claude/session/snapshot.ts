// Turns all that is recorded of one session into what the board's rules see of it.

import { type Clock, latest } from '../../../core/clock.ts';
import { nameProject, type Project } from '../../../core/session/project.ts';
import { mergePullRequests } from '../../../core/session/pull-requests.ts';
import type {
  AgentFields,
  Capability,
  Listing,
  SessionProcess,
  SessionTimes,
  Snapshot,
  WaitingCall,
} from '../../../core/session/snapshot.ts';
import { SAME_MOMENT } from '../../../core/thresholds.ts';
import type { CompactWindows } from '../facts.ts';
import { COMPACTION_SHOWN_FOR, DIALOG_NEEDS_YOU_AFTER, FOCUS_SLACK } from '../thresholds.ts';
import { doingOf, outcomeOf, remoteUrlOf, requestOf, shellsOf } from './activity.ts';
import { closingOf } from './closing.ts';
import { contextOf, levelOf, reportedContext } from './context.ts';
import { appUrlOf, destinationOf } from './destination.ts';
import { listEvidence } from './evidence.ts';
import type { ClaudeRecords } from './join.ts';
import { nextWake } from './schedule.ts';
import { type ClaudeSession, sessionOf } from './session.ts';
import { titleOf } from './title.ts';

/** All that a snapshot follows from, besides the time. */
export interface SnapshotInputs extends ClaudeRecords {
  project?: Project;
  quitAt?: number;
  compactWindows?: CompactWindows;
  namesProfile: boolean;
  contextReadable: boolean;
  /** The profile that `claude` uses unless it is told another. */
  usualProfile: string;
}

export function snapshotOf(inputs: SnapshotInputs, clock: Clock): Snapshot {
  const session = sessionOf(inputs, clock);
  const {
    entries: [entry],
    file,
    job,
    record,
    cwd,
  } = session;
  const project = inputs.project ?? (cwd ? nameProject(cwd, []) : undefined);
  const fields = fieldsOf(session, inputs, project, clock);
  const can: Capability[] = fields.jobId ? ['stop', 'remove'] : [];
  if (session.entries.some(({ isWorker }) => isWorker)) can.push('adopt');
  if (fields.live && session.report?.connected) can.push('send');
  return {
    fields,
    project,
    needsUser: waits(session, clock) || saysItNeedsUser(session),
    times: timesOf(session, fields),
    process: processOf(session),
    closing: closingOf(session, inputs.quitAt),
    waitingCall: waitingCallOf(session),
    listing: listingOf(session, fields),
    conversationId: entry?.unregistered
      ? undefined
      : (file?.id ?? entry?.sessionId ?? record?.sessionIds[0]),
    outsideTitle: file?.transcript.userTitle ? undefined : record?.title,
    profileDir: (job ?? entry ?? file)?.profile.dir,
    isAttached: entry?.process === 'alive' && entry.isAttached,
    destination: destinationOf(session, inputs.usualProfile),
    can,
  };
}

function fieldsOf(
  session: ClaudeSession,
  inputs: SnapshotInputs,
  project: Project | undefined,
  clock: Clock,
): AgentFields {
  const { entries, file, job, record, report, turn, state, since, where, live, promptedAt } =
    session;
  const [entry] = entries;
  const transcript = file?.transcript;
  const context =
    (report && reportedContext(report, transcript)) ??
    (inputs.contextReadable ? contextOf(transcript, record?.model, inputs.compactWindows) : null);
  const cacheExpiresAt = report?.cacheExpiresAt ?? 0;
  const compactedAt = transcript?.compactedAt ?? 0;

  return {
    id: session.id,
    agent: 'claude',
    transcriptId: file?.id ?? record?.sessionIds[0] ?? null,
    title: titleOf(session),
    cwd: session.cwd ?? null,
    branch: record?.branch ?? transcript?.branch ?? job?.branch ?? null,
    worktree: record?.worktree ?? project?.worktree ?? job?.worktree ?? null,
    profile: inputs.namesProfile ? ((entry ?? file ?? job)?.profile.name ?? null) : null,
    where,
    parentId: (record ? record.parentId : transcript?.forkedFrom) ?? null,
    jobId: (where === 'background' && job?.id) || null,
    appUrl: appUrlOf(session.id),
    remoteUrl: remoteUrlOf(session),
    adoptable: where === 'background' && Boolean(entry?.isWorker),

    state,
    live,
    certain: session.certain,
    waitingOn: session.waitingOn ?? null,
    error: session.error ?? null,
    ended: session.ended ?? null,
    suspended: Boolean(entry?.suspended),
    wakesAt:
      (live && nextWake([...(inputs.earlierFiles ?? []), file], state === 'idle', clock)) || null,
    prompted: promptedAt > 0 || turn.phase !== 'new' || Boolean(record ?? job),
    processes: entries.filter(({ process }) => process === 'alive').length,
    since,
    // A dialog opening or closing is not a turn, so an idle entry's time counts only as a last resort.
    lastActiveAt:
      latest(turn.activeAt, record?.activeAt, promptedAt, state === 'idle' ? 0 : since) || since,
    openedAt: (live && entry?.startedAt) || null,
    closedAt: report && !report.connected && !live ? report.at : null,
    evidence: listEvidence(session, turn, session.by),
    request: requestOf(session) ?? null,

    doing: doingOf(session) ?? null,
    ...outcomeOf(session),
    tasks: file?.tasks ?? transcript?.tasks ?? report?.tasks ?? null,
    subagents: state === 'working' || state === 'waiting' ? turn.subagents : 0,
    shells: shellsOf(session),
    context,
    contextLevel: levelOf(context),
    compactedAt: clock.reached(compactedAt + COMPACTION_SHOWN_FOR) ? null : compactedAt,
    overflowed: Boolean(record?.overflowed || transcript?.overflowed),
    costUsd: report?.costUsd ?? transcript?.costUsd ?? null,
    cacheExpiresAt: clock.reached(cacheExpiresAt) ? null : cacheExpiresAt,
    prs: mergePullRequests(record?.prs, transcript?.prs, job?.prs),
  };
}

function waits({ waitingOn, since, entries: [entry] }: ClaudeSession, clock: Clock): boolean {
  if (!waitingOn) return false;
  const isUsersOwn = waitingOn.kind === 'dialog' && !entry?.unregistered;
  return !isUsersOwn || clock.reached(since + DIALOG_NEEDS_YOU_AFTER);
}

/** A desktop record or a job may lag behind the prompt that answered it. */
function saysItNeedsUser({ state, record, job, promptedAt }: ClaudeSession): boolean {
  if (state !== 'idle') return false;
  if (job?.status === 'asks') return job.updatedAt >= promptedAt;
  return Boolean(record?.asks) && promptedAt <= (record?.activeAt ?? promptedAt) + SAME_MOMENT;
}

function timesOf(session: ClaudeSession, { lastActiveAt }: AgentFields): SessionTimes {
  const { file, job, record, turn, promptedAt } = session;
  const starts = [record?.createdAt, job?.createdAt, file?.bornAt, file?.transcript.firstAt];
  const focusedAt = record?.focusedAt === undefined ? 0 : record.focusedAt + FOCUS_SLACK;
  return {
    beganAt: Math.min(lastActiveAt, ...starts.flatMap((at) => at || [])),
    promptedAt,
    // `/branch` and `/resume` put the conversation before the user, as focusing it does.
    lookedAt: latest(
      promptedAt,
      file?.transcript.interruptedAt,
      focusedAt,
      session.entries[0]?.sessionSince,
    ),
    finishedAt: finishedAt(session),
    recordedAt: turn.activeAt,
  };
}

function finishedAt({ file, job, record, turn, promptedAt }: ClaudeSession): number {
  if (turn.phase === 'finished') return latest(file?.transcript.main.at);
  if (turn.phase !== 'new' || promptedAt > 0) return 0;
  return latest(record?.activeAt, job?.status === 'idle' ? job.updatedAt : 0);
}

function processOf({ entries: [entry], file }: ClaudeSession): SessionProcess | undefined {
  if (!entry) return undefined;
  const { pid, startedAt, sessionSince = startedAt, cwd, process, statusAt, tmuxSession } = entry;
  // `/resume` gives a process another id as well, but that conversation has marks of its own.
  const wasCleared = !file || latest(file.transcript.clearedAt) >= sessionSince - SAME_MOMENT;
  return {
    pid,
    startedAt,
    isAlive: process === 'alive',
    cwd,
    heardAt: statusAt,
    tmuxSession,
    wasCleared,
  };
}

/** The plugin's word alone has no command, and may still be of the call that was just answered. */
function waitingCallOf({ waitingOn, turn: { blocker } }: ClaudeSession): WaitingCall | undefined {
  if (!waitingOn?.tool || !blocker || blocker.unrecorded) return undefined;
  const { activity, subject } = blocker.doing;
  const isCommand = activity === 'running' || activity === 'testing';
  return { id: blocker.id, command: isCommand ? subject : undefined, rule: blocker.rule };
}

function listingOf(
  { record, job, entries }: ClaudeSession,
  fields: AgentFields,
): Listing | undefined {
  if (record) {
    const {
      starred,
      archived,
      kept,
      summary,
      createdAt,
      scheduledTaskId: scheduleId,
      title,
    } = record;
    const task = title && `${record.parentId} ${title}`;
    const run = createdAt === undefined ? undefined : { createdAt, scheduleId, task };
    return { starred, archived, kept, hasSummary: summary !== undefined, run };
  }
  if (!job) return undefined;
  // A shell may be a server that the user relies on, and an unchecked process may be doing anything.
  const mayRun = entries.some(({ process, status }) =>
    process === 'alive' ? status !== 'idle' : process === 'unchecked',
  );
  return { restingSince: mayRun ? undefined : latest(fields.lastActiveAt, job.updatedAt) };
}
