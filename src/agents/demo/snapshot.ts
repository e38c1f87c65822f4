// One part of the cast, as a session at one moment.

import { createHash } from 'node:crypto';
import { lastWordOf } from '../../core/reply/last-word.ts';
import type { Evidence, Finding, Session, State } from '../../core/session/session.ts';
import { type AgentFields, blankFields, type Snapshot } from '../../core/session/snapshot.ts';
import { HOUR, MINUTE } from '../../core/thresholds.ts';
import { appUrlOf } from '../claude/session/destination.ts';
import type { Part, Scene } from './cast.ts';

export interface Moment {
  scene: Scene;
  at: number;
  turnStartedAt: number;
}

const WINDOW = 1_000_000;
/** A conversation that has outgrown the small window proves that it has the large one. */
const SMALL_WINDOW = 200_000;
const STATES: Record<Scene['does'], [State, Finding]> = {
  think: ['working', 'working'],
  call: ['working', 'calling'],
  permission: ['waiting', 'calling'],
  question: ['waiting', 'asks'],
  plan: ['waiting', 'asks'],
  limit: ['error', 'failed'],
  finish: ['idle', 'finished'],
  stop: ['idle', 'stopped'],
};

export function idOf({ where, agent }: Pick<Part, 'where' | 'agent'>, index: number): string {
  if (agent) return `${agent}.${conversationIdOf(index)}`;
  return (where === 'desktop' ? 'local_' : '') + conversationIdOf(index);
}

function conversationIdOf(index: number): string {
  const hex = createHash('sha256').update(`demo-${index}`).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

export function snapshotOf(part: Part, index: number, moment: Moment): Snapshot {
  const { scene, at, turnStartedAt } = moment;
  const { where, project, isClosed, scheduleId } = part;
  const outcome = scene.does === 'finish' && lastWordOf(part.says ?? '');
  const fields = { ...describe(part, index, at), ...stateOf(part, moment), ...outcome };
  const run = { createdAt: turnStartedAt, scheduleId };
  return {
    fields,
    project: { path: `/demo/${project}`, name: project },
    needsUser: fields.state === 'waiting',
    times: {
      beganAt: turnStartedAt,
      promptedAt: turnStartedAt,
      lookedAt: isClosed ? at : turnStartedAt,
      finishedAt: scene.does === 'finish' ? at : 0,
      recordedAt: at,
    },
    listing: where === 'desktop' || where === 'background' ? { run } : undefined,
    conversationId: idOf(part, index),
    destination: { kind: 'demo' },
    can: [],
  };
}

function describe(part: Part, index: number, at: number): AgentFields {
  const { where, tokens, step, parent } = part;
  const transcriptId = conversationIdOf(index);
  return {
    ...blankFields(part.agent ?? 'claude', idOf(part, index), part.title, at),
    transcriptId,
    where,
    cwd: `/demo/${part.project}`,
    branch: part.branch ?? 'main',
    parentId: parent === undefined ? null : idOf(part, parent),
    jobId: where === 'background' ? transcriptId.slice(0, 8) : null,
    appUrl: appUrlOf(idOf(part, index)),
    remoteUrl: part.remoteUrl ?? null,
    tasks: step ? { done: 2, total: 4, step } : null,
    subagents: part.subagents ?? 0,
    shells: part.shells ?? 0,
    context: { tokens, window: WINDOW, estimated: tokens <= SMALL_WINDOW },
    contextLevel: part.level ?? null,
    costUsd: part.costUsd ?? null,
    failedCommand: part.failedCommand ?? null,
    prs: part.prs ?? [],
  };
}

function stateOf({ where, isClosed, agent }: Part, { scene, at, turnStartedAt }: Moment) {
  const [state, finding] = STATES[scene.does];
  // The desktop app's sessions have no process to check, so theirs is a guess.
  const certain = !isClosed || where !== 'desktop';
  const registry = isClosed ? 'no-entry' : state === 'error' ? 'idle' : state;
  const byRegistry = certain && state !== 'error';
  const first = agent ? (isClosed ? 'lock' : 'daemon') : 'registry';
  const evidence: Evidence[] = [
    { signal: first, finding: registry, at: isClosed ? null : at, decided: byRegistry },
    { signal: 'transcript', finding, at, decided: !byRegistry },
  ];
  if (isClosed && certain) {
    return { evidence, ended: state === 'working' ? 'mid-turn' : null } satisfies Partial<Session>;
  }
  const resetsAt = Math.ceil((at + 90 * MINUTE) / HOUR) * HOUR;
  return {
    state,
    certain,
    evidence,
    live: certain || state === 'working',
    processes: Number(certain),
    since: state === 'working' ? turnStartedAt : at,
    waitingOn: waitingOnOf(scene),
    error: state === 'error' ? { kind: 'limit', resetsAt } : null,
    doing:
      scene.does === 'think' ? { activity: 'thinking' } : 'doing' in scene ? scene.doing : null,
    line: scene.does === 'question' ? scene.input : null,
  } satisfies Partial<Session>;
}

function waitingOnOf(scene: Scene): Session['waitingOn'] {
  if (scene.does === 'permission') return { kind: scene.does, tool: scene.tool };
  return scene.does === 'question' || scene.does === 'plan' ? { kind: scene.does } : null;
}
