import type { Evidence, Finding, Signal } from '../../../core/session/session.ts';
import type { Activity } from '../rollout/fold.ts';
import type { Decided, Surroundings } from './state.ts';
import type { Family } from './thread.ts';

const TOLD = {
  notLoaded: 'no-status',
  idle: 'idle',
  active: 'working',
  systemError: 'failed',
  waitingOnApproval: 'waiting',
  waitingOnUserInput: 'asks',
} as const;

/** What each signal says, strongest first, whether or not it was the one believed. */
export function listEvidence(family: Family, decided: Decided, around: Surroundings): Evidence[] {
  const { told, lock, sighting, rollout } = family;
  const { by, waiter = family, subagents } = decided;
  const evidence: Evidence[] = [];
  const add = (signal: Signal, finding: Finding, at?: number) =>
    evidence.push({ signal, finding, at: at || null, decided: signal === by });

  const { status, changedAt } = waiter.told ?? told ?? {};
  if (told && status) add('daemon', TOLD[status], changedAt);
  if (lock?.holder) add('process', 'alive');
  else if (lock?.isUnchecked) add('process', 'unchecked');
  else if (lock && !told) add('process', lock.takenAt < around.bootedAt ? 'rebooted' : 'died');
  else if (!told && around.takesLocks) add('lock', 'no-entry');
  if (sighting?.title) add('title', sighting.title);
  if (rollout) add('transcript', turnFinding(rollout.activity), rollout.activity.at);
  else add('transcript', 'empty');
  if (subagents) add('subagents', 'working');
  return evidence;
}

function turnFinding({ phase, calls }: Activity): Finding {
  if (calls.some(({ question }) => question !== undefined)) return 'asks';
  if (calls.length > 0) return 'calling';
  return phase === 'new' ? 'empty' : phase === 'replied' ? 'finished' : phase;
}
