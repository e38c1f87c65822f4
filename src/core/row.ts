import { adviseArchiving, type Surroundings } from './archive.ts';
import type { Clock } from './clock.ts';
import { contextOf, levelOf, reportedContext } from './context.ts';
import { listEvidence } from './evidence.ts';
import type { CompactWindows, Project } from './facts.ts';
import { canBeUnread, foldOf, needsAttention, type Placement, sectionOf } from './pile.ts';
import { nameProject } from './project.ts';
import type { Offer } from './request.ts';
import type { Doing, Session } from './session.ts';
import type { Standing } from './standing.ts';
import { COMPACTION_SHOWN_FOR } from './thresholds.ts';
import { toldApart } from './title.ts';

/** All that a row follows from, besides the time. */
interface Grounds extends Placement, Surroundings {
  standing: Standing;
  /** Set when another session has the same title. */
  idLength?: number;
  project?: Project;
  compactWindows?: CompactWindows;
  namesProfile: boolean;
  contextReadable: boolean;
}

export function rowOf(grounds: Grounds, clock: Clock): Session {
  const { standing, pile, reason, compactWindows, contextReadable } = grounds;
  const { entries, file, job, record, report, turn, state, cwd } = standing;
  const transcript = file?.transcript;
  const project = grounds.project ?? (cwd ? nameProject(cwd, []) : undefined);
  const profile = (entries[0] ?? file ?? job)?.profile;
  const attention = needsAttention(standing, pile);
  const context =
    (report && reportedContext(report, transcript)) ??
    (contextReadable ? contextOf(transcript, record?.model, compactWindows) : null);
  const cacheExpiresAt = report?.cacheExpiresAt ?? 0;
  const compactedAt = transcript?.compactedAt ?? 0;

  return {
    id: standing.id,
    host: null,
    stale: false,
    joinedAt: null,
    transcriptId: file?.id ?? record?.sessionIds[0] ?? null,
    title: toldApart(standing, grounds.idLength),
    project: project?.name ?? '',
    cwd: cwd ?? null,
    branch: record?.branch ?? transcript?.branch ?? job?.branch ?? null,
    worktree: record?.worktree ?? project?.worktree ?? job?.worktree ?? null,
    profile: grounds.namesProfile ? (profile?.name ?? null) : null,
    where: standing.where,
    parentId: parentOf(standing) ?? null,
    jobId: (standing.where === 'background' && job?.id) || null,
    remoteUrl: remoteUrlOf(standing),
    adoptable: standing.where === 'background' && Boolean(entries[0]?.isWorker),

    state,
    live: standing.live,
    certain: standing.certain,
    waitingOn: standing.waitingOn ?? null,
    error: standing.error ?? null,
    ended: standing.ended ?? null,
    prompted: standing.prompted,
    processes: entries.filter((entry) => entry.process === 'alive').length,
    since: standing.since,
    lastActiveAt: standing.lastActiveAt,
    closedAt: report && !report.connected && !standing.live ? report.at : null,
    evidence: listEvidence(standing, turn, standing.by),
    request: requestOf(standing) ?? null,

    pile,
    section: sectionOf(standing, pile, attention),
    needsAttention: attention,
    fold: foldOf(standing, pile, clock),
    archive: reason ? adviseArchiving(standing, reason, grounds, clock) : null,
    unread: standing.unseen && (state === 'error' || canBeUnread(standing)),
    alias: standing.marks.alias ?? null,
    pinned: standing.pinned,
    snoozedUntil: standing.marks.snooze?.until ?? null,

    doing: doingOf(standing) ?? null,
    line: lineOf(standing) ?? null,
    tasks: file?.tasks ?? transcript?.tasks ?? report?.tasks ?? null,
    subagents: state === 'working' || state === 'waiting' ? turn.subagents : 0,
    shells: shellsOf(standing),
    context,
    contextLevel: levelOf(context),
    compactedAt: clock.reached(compactedAt + COMPACTION_SHOWN_FOR) ? null : compactedAt,
    overflowed: Boolean(record?.overflowed || transcript?.overflowed),
    costUsd: report?.costUsd ?? transcript?.costUsd ?? null,
    cacheExpiresAt: clock.reached(cacheExpiresAt) ? null : cacheExpiresAt,
    prs: standing.prs,
    linkedPr: standing.marks.linkedPr ?? null,
  };
}

export function parentOf({ record, file }: Standing): string | undefined {
  return record ? record.parentId : file?.transcript.forkedFrom;
}

function remoteUrlOf({ entries, job }: Standing): string | null {
  const id = entries.find(({ process }) => process === 'alive')?.bridgeId ?? job?.bridgeId;
  return id ? `https://claude.ai/code/${id.replace(/^cse_/, 'session_')}` : null;
}

/** A reply is on offer only at rest, since anywhere else it would cut in. */
function requestOf({ report, state, live }: Standing): Offer | undefined {
  if (!live || state === 'working') return undefined;
  return report?.offers.find(({ kind }) => (kind === 'reply') !== (state === 'waiting'));
}

function doingOf(standing: Standing): Doing | undefined {
  const { state, waitingOn, turn, file, entries, report, by } = standing;
  if (state === 'waiting') return waitingOn?.tool ? turn.blocker?.doing : undefined;
  if (state !== 'working') return undefined;
  if (by === 'desktop') return { activity: 'starting' };
  const main = file?.transcript.main;
  // The registry learns of a prompt before the transcript does.
  const current = turn.phase === 'working' && (main?.at ?? 0) >= (entries[0]?.promptedAt ?? 0);
  if (current && main?.doing) return main.calls.at(-1)?.doing ?? main.doing;
  const reported = report?.connected && report.calls.findLast(({ subagent }) => !subagent);
  if (reported) return reported.doing;
  return { activity: turn.subagents > 0 && !current ? 'delegating' : 'thinking' };
}

function lineOf({ state, waitingOn, ended, turn, job, record }: Standing): string | undefined {
  const asked = waitingOn?.kind === 'question' || ended === 'question';
  if (asked && turn.blocker?.question) return turn.blocker.question;
  if (state === 'working' || state === 'waiting') return undefined;
  // Mid-turn, a job's summary can be the very command that it was running.
  return record?.summary ?? (['finished', 'new'].includes(turn.phase) ? job?.summary : undefined);
}

function shellsOf({ entries: [entry], file, report, live, certain }: Standing): number {
  const reported = report?.connected && report.status === 'idle' ? report.shells : undefined;
  const started = reported ?? file?.transcript.backgroundShells.length ?? 0;
  if (!live) return certain ? 0 : started;
  if (entry?.status === 'idle') return 0;
  return entry?.status === 'shell' ? Math.max(1, started) : started;
}
