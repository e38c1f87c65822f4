// The lock says whether a session runs, and its log says what it is doing.
import type { Evidence, Finding, Session } from '../../core/session/session.ts';
import { isOpen } from '../../core/session/turn.ts';
import { type Activity, newActivity } from './log/fold.ts';
import type { OpenCall } from './log/turn.ts';
import { holderOf, type Records } from './source.ts';

const NOTHING_YET = newActivity();

export const activityOf = ({ log }: Records) => log?.activity ?? NOTHING_YET;

type Fields = 'waitingOn' | 'error' | 'ended' | 'doing' | 'subagents';

export interface Decided extends Pick<Session, 'state' | 'since'>, Partial<Pick<Session, Fields>> {
  /** What it waits to do, or to have answered. */
  call?: OpenCall;
}

export function decideState(records: Records, bootedAt: number): Decided {
  const { lock, resumer } = records;
  const activity = activityOf(records);
  const { phase, failure, recordedAt: since, subagents, calls, exitedAt } = activity;
  const isBusy = isOpen(phase) || subagents.length > 0;
  if (lock?.holder && isBusy) return underWay(activity);
  if (lock?.holder && failure) return { state: 'error', error: failure, since };
  if (lock?.holder || resumer) return { state: 'idle', since };
  if (lock && isBusy && !exitedAt && since >= bootedAt) {
    return { state: 'error', error: { kind: 'crash' }, ended: 'mid-turn', since };
  }
  const unfinished = calls.some(({ asks }) => asks) ? 'question' : 'mid-turn';
  return { state: 'idle', ended: isOpen(phase) ? unfinished : failure ? 'error' : null, since };
}

function underWay({ permissions, calls, phase, turnStartedAt, ...activity }: Activity): Decided {
  const subagents = activity.subagents.length;
  const [permission] = permissions;
  if (permission) {
    const call = calls.find(({ id }) => id === permission.callId);
    const [tool, subagent] = [call?.tool ?? permission.kind, permission.isSubagents || undefined];
    const waitingOn = { kind: 'permission', tool, subagent } as const;
    return {
      state: 'waiting',
      since: permission.at,
      waitingOn,
      doing: call?.doing,
      call,
      subagents,
    };
  }
  const call = calls.find(({ asks }) => asks);
  if (call?.asks) {
    const waitingOn = { kind: call.asks, subagent: call.isSubagents || undefined };
    return { state: 'waiting', since: call.at, waitingOn, call, subagents };
  }
  const own = calls.findLast(({ isSubagents }) => !isSubagents)?.doing;
  const doing = own ?? { activity: isOpen(phase) ? 'thinking' : 'delegating' };
  return { state: 'working', since: turnStartedAt, doing, subagents };
}

/** What each signal says, strongest first. */
export function listEvidence(records: Records, bootedAt: number): Evidence[] {
  const { lock } = records;
  const activity = activityOf(records);
  const isLogBelieved = Boolean(lock?.holder);
  const ofProcess = (finding: Finding): Evidence => {
    const signal = finding === 'no-entry' ? 'lock' : 'process';
    return { signal, finding, at: null, decided: !isLogBelieved };
  };
  const gone = lock ? (lock.takenAt < bootedAt ? 'rebooted' : 'died') : 'no-entry';
  const at = activity.recordedAt || null;
  return [
    ofProcess(holderOf(records) ? 'alive' : gone),
    { signal: 'transcript', finding: findingIn(activity), at, decided: isLogBelieved },
  ];
}

function findingIn({ permissions, calls, phase }: Activity): Finding {
  if (permissions.length > 0) return 'waiting';
  if (calls.length > 0) return calls.some(({ asks }) => asks) ? 'asks' : 'calling';
  return phase === 'new' ? 'empty' : phase === 'replied' ? 'finished' : phase;
}
