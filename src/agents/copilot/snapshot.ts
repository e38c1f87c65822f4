// Turns all that is known of a session into what the board's rules see of it.
import { type Clock, latest } from '../../core/clock.ts';
import { lastName, printable } from '../../core/redact/clean.ts';
import { levelAt } from '../../core/session/context.ts';
import type { Destination } from '../../core/session/destination.ts';
import { nameProject, type Project } from '../../core/session/project.ts';
import { type AgentFields, blankFields, type Snapshot } from '../../core/session/snapshot.ts';
import { HOUR } from '../../core/thresholds.ts';
import { sessionIdOf } from './layout.ts';
import { cwdOf, holderOf, type Records } from './source.ts';
import { activityOf, type Decided, decideState, listEvidence } from './state.ts';

const COMPACTION_SHOWN_FOR = HOUR;
/** The share of its window at which Copilot begins to compact by itself. */
const COMPACTS_AT = 0.8;
/** Rookery may have inherited these from one session, and a resumed one must not. */
const OF_ONE_SESSION = '^COPILOT_(AGENT_SESSION_ID|CLI|HOME)$';

/** All that a snapshot follows from, besides the time. */
export interface SnapshotInputs extends Records {
  project?: Project;
  dir: string;
  /** Whether `copilot` uses that folder without being told. */
  isUsual: boolean;
  bootedAt: number;
}

export function snapshotOf(inputs: SnapshotInputs, clock: Clock): Snapshot {
  const { id, log, lock, workspace, dir } = inputs;
  const [cwd, holder] = [cwdOf(inputs), holderOf(inputs)];
  const project = inputs.project ?? (cwd ? nameProject(cwd, []) : undefined);
  const decided = decideState(inputs, inputs.bootedAt);
  const fields = { ...fieldsOf(inputs, decided, clock), worktree: project?.worktree ?? null };
  const { phase, promptedAt, interruptedAt, recordedAt, exitedAt } = activityOf(inputs);
  const { call, state, waitingOn } = decided;
  return {
    fields,
    project,
    needsUser: state === 'waiting',
    times: {
      beganAt: Math.min(fields.lastActiveAt, log?.createdAt || fields.since),
      promptedAt,
      lookedAt: latest(promptedAt, interruptedAt),
      finishedAt: state === 'idle' && phase === 'finished' ? recordedAt : 0,
      recordedAt,
    },
    process: holder && {
      pid: holder.pid,
      startedAt: holder.startedAt,
      isAlive: true,
      cwd,
      heardAt: fields.since,
      wasCleared: false,
    },
    closing: !holder && (lock || exitedAt) ? { at: exitedAt } : undefined,
    waitingCall: call && waitingOn?.tool ? { id: call.id } : undefined,
    conversationId: log && sessionIdOf(id),
    outsideTitle: workspace?.name,
    profileDir: dir,
    destination: destinationOf(inputs),
    can: [],
  };
}

function fieldsOf(inputs: SnapshotInputs, decided: Decided, clock: Clock): AgentFields {
  const { id, log, lock, workspace } = inputs;
  const [cwd, holder, activity] = [cwdOf(inputs), holderOf(inputs), activityOf(inputs)];
  const { state, waitingOn = null, error = null, ended = null, doing = null, call } = decided;
  const { context, compactedAt, lastWord, failedCommand = null } = activity;
  const since = decided.since || latest(log?.createdAt, workspace?.createdAt, lock?.takenAt);
  const title = workspace?.name ?? (printable(lastName(cwd ?? '')) || id.slice(0, 8));
  const isOver = state === 'idle' || state === 'error';
  return {
    ...blankFields('copilot', sessionIdOf(id), title, since),
    transcriptId: log ? id : null,
    cwd: cwd ?? null,
    branch: workspace?.branch ?? (printable(log?.origin.branch ?? '') || null),
    where: holder?.isScripted ? 'automated' : 'terminal',

    state,
    live: Boolean(holder),
    waitingOn,
    error,
    ended,
    suspended: Boolean(holder?.isStopped),
    prompted: activity.phase !== 'new',
    processes: holder ? 1 : 0,
    lastActiveAt: latest(since, activity.recordedAt),
    openedAt: holder?.startedAt ?? null,
    evidence: listEvidence(inputs, inputs.bootedAt),

    doing,
    line: (isOver ? lastWord?.line : call?.question) || null,
    asks: state === 'idle' && activity.phase === 'finished' && Boolean(lastWord?.asks),
    failedCommand: isOver ? failedCommand : null,
    subagents: decided.subagents ?? 0,
    context: context ? { ...context, estimated: false } : null,
    contextLevel: context ? levelAt(context.tokens, context.window * COMPACTS_AT) : null,
    compactedAt: clock.reached(compactedAt + COMPACTION_SHOWN_FOR) ? null : compactedAt,
    overflowed: Boolean(activity.overflowed),
  };
}

function destinationOf(inputs: SnapshotInputs): Destination {
  const { id, dir, isUsual } = inputs;
  const holder = holderOf(inputs);
  if (holder) return { kind: holder.isScripted ? 'automated' : 'terminal', pid: holder.pid };
  const env = isUsual ? undefined : { COPILOT_HOME: dir };
  const words = ['copilot', `--resume=${id}`];
  return { kind: 'resume', command: { words, cwd: cwdOf(inputs), env, unset: OF_ONE_SESSION } };
}
