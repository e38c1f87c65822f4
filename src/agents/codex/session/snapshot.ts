// Turns all that is known of a thread into what the board's rules see of it.
import { type Clock, latest } from '../../../core/clock.ts';
import { lastName, printable } from '../../../core/redact/clean.ts';
import { levelAt } from '../../../core/session/context.ts';
import type { Destination } from '../../../core/session/destination.ts';
import { nameProject, type Project } from '../../../core/session/project.ts';
import type { Session } from '../../../core/session/session.ts';
import { type AgentFields, blankFields, type Snapshot } from '../../../core/session/snapshot.ts';
import { isOpen } from '../../../core/session/turn.ts';
import { HOUR } from '../../../core/thresholds.ts';
import { codexCommand, type Home } from '../program.ts';
import type { Activity } from '../rollout/fold.ts';
import { isArchived, sessionIdOf, timeIn } from '../rollout/layout.ts';
import { listEvidence } from './evidence.ts';
import { type Decided, decideState, type Surroundings } from './state.ts';
import { activityOf, cwdOf, type Family, whereOf } from './thread.ts';

const COMPACTION_SHOWN_FOR = HOUR;
/** Codex reports 95% of a model's window, and compacts by itself at 90%. */
const COMPACTS_AT = 90 / 95;

/** All that a snapshot follows from, besides the time. */
export interface SnapshotInputs extends Family, Surroundings {
  project?: Project;
  home: Home;
  takesAnswers: boolean;
}

export function snapshotOf(inputs: SnapshotInputs, clock: Clock): Snapshot {
  const { id, rollout, terminal, name, home } = inputs;
  const decided = decideState(inputs, inputs, clock);
  const { state, call } = decided;
  const cwd = cwdOf(inputs);
  const project = inputs.project ?? (cwd ? nameProject(cwd, []) : undefined);
  const fields = fieldsOf(inputs, decided, project, clock);
  const { phase, promptedAt, interruptedAt } = activityOf(inputs);
  const recordedAt = recordedAtOf(inputs);
  const isFinished = state === 'idle' && (phase === 'finished' || phase === 'replied');
  const isCommand = /^(running|testing)$/.test(call?.doing.activity ?? '');
  return {
    fields,
    project,
    needsUser: state === 'waiting',
    times: {
      beganAt: Math.min(fields.lastActiveAt, rollout?.head.createdAt || fields.since),
      promptedAt,
      lookedAt: latest(promptedAt, interruptedAt),
      finishedAt: isFinished ? recordedAt : 0,
      recordedAt,
    },
    // The daemon runs many threads, so only a terminal stands for one.
    process: terminal && {
      pid: terminal.pid,
      startedAt: terminal.startedAt,
      isAlive: true,
      cwd: terminal.cwd,
      heardAt: fields.since,
      wasCleared: false,
    },
    // A clean end removes the lock.
    closing: inputs.lock && !fields.live ? {} : undefined,
    waitingCall:
      call && fields.waitingOn?.tool
        ? { id: call.id, command: isCommand ? call.doing.subject : undefined }
        : undefined,
    listing: rollout && isArchived(home.dir, rollout.path) ? { archived: true } : undefined,
    conversationId: rollout && sessionIdOf(id),
    outsideTitle: name,
    profileDir: home.dir,
    destination: destinationOf(inputs, fields),
    can: inputs.told && inputs.takesAnswers ? ['send'] : [],
  };
}

const recordedAtOf = (family: Family) =>
  latest(...[family, ...family.subagents].map((one) => activityOf(one).at));

function fieldsOf(
  inputs: SnapshotInputs,
  decided: Decided,
  project: Project | undefined,
  clock: Clock,
): AgentFields {
  const { id, rollout, lock, terminal, told } = inputs;
  const { state, live, certain, waitingOn = null, error = null, ended = null } = decided;
  const activity = activityOf(inputs);
  const { contextTokens: tokens, contextWindow: window, compactedAt } = activity;
  const { forkedFrom, branch = null, createdAt } = rollout?.head ?? {};
  const cwd = cwdOf(inputs);
  const since = decided.since || createdAt || timeIn(id) || Math.round(rollout?.writtenAt ?? 0);
  const title = inputs.name ?? told?.name ?? (printable(lastName(cwd ?? '')) || id.slice(-8));
  const context = tokens && window ? { tokens, window, estimated: false } : null;
  return Object.assign(blankFields('codex', sessionIdOf(id), title, since), {
    transcriptId: rollout ? id : null,
    cwd: cwd ?? null,
    branch,
    worktree: project?.worktree ?? null,
    where: whereOf(inputs),
    parentId: forkedFrom ? sessionIdOf(forkedFrom) : null,

    state,
    live,
    certain,
    waitingOn,
    error,
    ended,
    // The daemon goes on with a thread whose terminal is stopped.
    suspended: Boolean(lock?.holder?.isStopped),
    prompted: activity.phase !== 'new' || state !== 'idle',
    processes: live && (told ?? lock?.holder) ? 1 : 0,
    lastActiveAt: latest(
      recordedAtOf(inputs),
      since,
      told?.status === 'active' ? told.changedAt : 0,
    ),
    openedAt: (live && (terminal?.startedAt ?? lock?.takenAt)) || null,
    evidence: listEvidence(inputs, decided, inputs),
    request: inputs.takesAnswers ? offerOf(inputs, decided) : null,

    doing: doingOf(decided, activity) ?? null,
    ...outcomeOf(decided, activity),
    tasks: activity.tasks ?? null,
    subagents: decided.subagents ?? (waitingOn?.subagent ? 1 : 0),
    context,
    contextLevel: context && levelAt(context.tokens, context.window * COMPACTS_AT),
    compactedAt: clock.reached(compactedAt + COMPACTION_SHOWN_FOR) ? null : compactedAt,
    overflowed: Boolean(activity.overflowed),
    prs: activity.prs,
  } satisfies Partial<AgentFields>);
}

/** Only the daemon takes answers. */
function offerOf({ told }: Family, { state, waiter, waitingOn }: Decided): Session['request'] {
  if (waiter?.told && waitingOn) {
    const kind = waitingOn.kind === 'question' ? 'question' : 'permission';
    return { id: waiter.told.offerId, kind };
  }
  return told && (state === 'idle' || state === 'error')
    ? { id: told.offerId, kind: 'reply' }
    : null;
}

function doingOf({ state, by, waitingOn, call }: Decided, { phase, calls, doing }: Activity) {
  if (state !== 'working') return waitingOn?.tool ? call?.doing : undefined;
  if (by === 'subagents') return { activity: 'delegating' } as const;
  return (isOpen(phase) && (calls.at(-1)?.doing ?? doing)) || ({ activity: 'thinking' } as const);
}

type Outcome = Pick<Session, 'line' | 'asks' | 'failedCommand'>;

/** What it last said, and how its turn came out. */
function outcomeOf({ state, question, ended }: Decided, activity: Activity): Outcome {
  const { lastWord, aside, calls, phase, failedCommand = null } = activity;
  if (state === 'working' || state === 'waiting' || ended === 'question') {
    const line = question ?? (ended && calls.find((call) => call.question)?.question);
    return { line: line || null, asks: false, failedCommand: null };
  }
  const said = aside ? { line: aside.question, asks: true } : lastWord;
  const asks = Boolean(said?.asks) && state === 'idle' && phase === 'finished';
  return { line: said?.line ?? null, asks, failedCommand };
}

function destinationOf(inputs: SnapshotInputs, { where, live, cwd }: AgentFields): Destination {
  const { id, terminal, told, lock, rollout, home } = inputs;
  const pid = terminal?.pid ?? lock?.holder?.pid;
  if (terminal && where !== 'automated') return { kind: 'terminal', pid: terminal.pid };
  if (live && where === 'vscode' && cwd) return { kind: 'vscode', cwd, pid };
  if (live && (where === 'desktop' || where === 'automated')) return { kind: where, pid };
  // Any terminal can join a thread of the daemon's, but no other while a process holds it.
  if (!rollout || (live && !told)) return { kind: 'unknown', pid };
  const command = { ...codexCommand(['resume', id], home), cwd: cwd ?? undefined };
  return { kind: 'resume', command };
}
