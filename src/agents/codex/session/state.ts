// The strongest signal wins: the daemon, then the lock with the terminal's title, then the rollout.
import { type Clock, latest } from '../../../core/clock.ts';
import type { Ending, Failure, Signal, State, WaitingOn } from '../../../core/session/session.ts';
import { isOpen } from '../../../core/session/turn.ts';
import { MINUTE, SECOND, STUCK_AFTER } from '../../../core/thresholds.ts';
import type { DaemonThread } from '../daemon/observer.ts';
import type { Activity, OpenCall } from '../rollout/fold.ts';
import { activityOf, type Family, type Thread } from './thread.ts';

/** The daemon tells of a turn's end a moment before the rollout says how it ended. */
const RECORDED_WITHIN = SECOND;
/** A call that needs no approval has started its command, or made its edit, by then. */
const APPROVAL_GUESSED_AFTER = { likely: 2 * SECOND, otherwise: MINUTE };
/** The oldest versions record no end of a turn, so only silence tells it. */
const UNMARKED_REPLY_ENDS_AFTER = 10 * SECOND;
/** The start of a process is known only this well. */
const START_SLACK = SECOND;

export interface Decided {
  state: State;
  since: number;
  by: Signal;
  live: boolean;
  certain: boolean;
  waitingOn?: WaitingOn;
  /** The thread that waits, which may be a subagent, and what for. */
  waiter?: Thread;
  call?: OpenCall;
  question?: string;
  error?: Failure;
  ended?: Ending;
  /** Those at work. */
  subagents?: number;
}

type Reading = Omit<Decided, 'live' | 'certain'> & { certain?: boolean };

export interface Surroundings {
  /** Whether a running thread would have a lock. Old versions take none. */
  takesLocks: boolean;
  bootedAt: number;
}

export function decideState(family: Family, around: Surroundings, clock: Clock): Decided {
  const { told, lock } = family;
  if (told) return { certain: true, ...fromDaemon(family, told, clock), live: true };
  if (lock?.holder) return { certain: true, ...fromFiles(family, clock), live: true };

  const activity = activityOf(family);
  const { at, phase } = activity;
  const closed = { state: 'idle', since: at, live: false, ended: endingOf(activity) } as const;
  if (lock && !lock.isUnchecked) {
    const wasBusy = [family, ...family.subagents].some((one) => isUnderWay(one, clock));
    const crash = wasBusy && at >= around.bootedAt && { state: 'error', error: { kind: 'crash' } };
    return { ...closed, ...(crash as Partial<Decided>), by: 'process', certain: true };
  }
  if (!lock && around.takesLocks) return { ...closed, by: 'lock', certain: true };
  const guess = fromFiles(family, clock);
  const isLeft = !lock && isOpen(phase) && clock.reached(at + STUCK_AFTER);
  const reading = isLeft && guess.state !== 'idle' ? closed : guess;
  return { ...reading, by: 'transcript', live: Boolean(lock), certain: false };
}

function endingOf({ phase, calls }: Activity): Ending | undefined {
  if (phase !== 'working') return phase === 'failed' ? 'error' : undefined;
  return calls.some(({ question }) => question !== undefined) ? 'question' : 'mid-turn';
}

function fromDaemon(family: Family, told: DaemonThread, clock: Clock): Reading {
  const { status, changedAt } = told;
  const activity = activityOf(family);
  const waiter = [family, ...family.subagents].find((one) => one.told?.status.startsWith('wait'));
  if (waiter) {
    const kind = waiter.told?.status === 'waitingOnApproval' ? 'permission' : 'question';
    const reading = waiting(family, waiter, kind, 'daemon');
    return { ...reading, since: waiter.told?.changedAt ?? reading.since };
  }
  const subagents = family.subagents.filter((one) => one.told?.status === 'active').length;
  const isEnding =
    isOpen(activity.phase) && changedAt && !clock.reached(changedAt + RECORDED_WITHIN);
  if (status === 'active' || isEnding) {
    const isRecorded = isOpen(activity.phase) || activity.at >= (changedAt ?? 0);
    const since = (isRecorded && activity.turnStartedAt) || latest(changedAt, family.lock?.takenAt);
    return askingAside(activity) ?? { state: 'working', since, by: 'daemon', subagents };
  }
  if (subagents > 0) return delegating(activity, subagents);
  if (status === 'systemError' && activity.phase !== 'failed') {
    return {
      state: 'error',
      error: { kind: 'api' },
      since: changedAt ?? activity.at,
      by: 'daemon',
    };
  }
  return { ...atRest(family), by: 'daemon' };
}

function fromFiles(family: Family, clock: Clock): Reading {
  const activity = activityOf(family);
  const busy = [family, ...family.subagents].filter((one) => isUnderWay(one, clock));
  if (busy.length === 0) return atRest(family);

  const subagents = busy.filter((one) => one !== family).length;
  const working: Reading = busy.includes(family)
    ? { state: 'working', since: activity.turnStartedAt, by: 'transcript', subagents }
    : delegating(activity, subagents);
  const asker = busy.find((one) => blockerOf(one, 'question'));
  if (asker) return waiting(family, asker, 'question', 'transcript');
  const aside = busy.includes(family) && askingAside(activity);
  const waiter = callerIn(busy);
  const call = waiter && blockerOf(waiter, 'permission');
  if (aside || !waiter || !call) return aside || working;

  const seen = family.sighting?.callId === call.id ? family.sighting : undefined;
  if (seen?.title === 'waiting') return waiting(family, waiter, 'permission', 'title');
  if (seen?.title === 'working') return { ...working, by: 'title' };
  const hasCommand = latest(seen?.commandAt) >= call.at - START_SLACK;
  if (hasCommand || activityOf(waiter).neverAsks || isPatient(call)) return working;
  const isLikely = call.escalates || call.doing.activity === 'editing';
  const wait = APPROVAL_GUESSED_AFTER[isLikely ? 'likely' : 'otherwise'];
  if (!clock.reached(call.at + wait)) return working;
  return { ...waiting(family, waiter, 'permission', 'transcript'), certain: false };
}

/** The one likeliest to wait for an approval. */
export function callerIn(threads: Thread[]): Thread | undefined {
  const callers = threads.filter((one) => blockerOf(one, 'permission'));
  return callers.find((one) => !isPatient(blockerOf(one, 'permission') as OpenCall)) ?? callers[0];
}

/** These take long by nature, so their silence suggests nothing. */
const isPatient = ({ tool, doing }: OpenCall) =>
  doing.activity === 'delegating' || /^(wait|write_stdin|sleep)$/.test(tool);

export function blockerOf(thread: Thread, kind: 'permission' | 'question'): OpenCall | undefined {
  const calls = activityOf(thread).calls.filter(
    ({ question }) => (question !== undefined) === (kind === 'question'),
  );
  return calls.find(({ escalates }) => escalates) ?? calls.at(-1);
}

/** A turn that a crash left open stays so after a resume, though nothing goes on with it. */
export function isUnderWay(thread: Thread, clock: Clock): boolean {
  const { phase, at } = activityOf(thread);
  const { lock, rollout } = thread;
  if (!isOpen(phase) || (rollout?.head.isSubagent && !lock)) return false;
  const writtenAt = latest(at, rollout?.writtenAt);
  if (lock?.holder && lock.holder.startedAt > writtenAt + START_SLACK) return false;
  return phase === 'working' || !clock.reached(at + UNMARKED_REPLY_ENDS_AFTER);
}

function waiting(family: Family, waiter: Thread, kind: 'permission' | 'question', by: Signal) {
  const call = blockerOf(waiter, kind);
  const tool = kind === 'permission' ? call?.tool : undefined;
  const waitingOn: WaitingOn = { kind, tool, subagent: waiter === family ? undefined : true };
  const since = call?.at ?? activityOf(waiter).at;
  return {
    state: 'waiting',
    since,
    by,
    waitingOn,
    waiter,
    call,
    question: call?.question,
  } as const;
}

/** It works on meanwhile, but its terminal calls for the user, and so does the board. */
function askingAside({ aside, turnStartedAt, phase }: Activity): Reading | undefined {
  if (!aside || aside.at < turnStartedAt || !isOpen(phase)) return undefined;
  const { at: since, question } = aside;
  return { state: 'waiting', waitingOn: { kind: 'question' }, since, question, by: 'transcript' };
}

const delegating = ({ turnStartedAt }: Activity, subagents: number): Reading => ({
  state: 'working',
  since: turnStartedAt,
  by: 'subagents',
  subagents,
});

function atRest(thread: Thread): Reading {
  const { failure, plan, at } = activityOf(thread);
  const since = at || latest(thread.lock?.takenAt);
  if (!failure) return { state: 'idle', since, by: 'transcript' };
  const spent = plan?.limits.filter(({ percent }) => percent >= 100) ?? [];
  const resetsAt = failure.kind === 'limit' ? latest(...spent.map((one) => one.resetsAt)) : 0;
  const error = resetsAt > at ? { ...failure, resetsAt } : failure;
  return { state: 'error', error, since, by: 'transcript' };
}
