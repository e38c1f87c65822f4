import { type Clock, latest } from '../../../core/clock.ts';
import type { Ending, Failure, Signal, State, WaitingOn } from '../../../core/session/session.ts';
import { OLD_AFTER, SAME_MOMENT } from '../../../core/thresholds.ts';
import type { DesktopRecord, Job, RegistryEntry } from '../facts.ts';
import { DESKTOP_ERROR_SLACK, PERMISSION_GUESSED_AFTER, START_FAILS_AFTER } from '../thresholds.ts';
import type { ClaudeRecords } from './join.ts';
import { type Turn, waitingOn } from './turn.ts';

export interface DecidedState {
  state: State;
  since: number;
  live: boolean;
  certain: boolean;
  by: Signal;
  waitingOn?: WaitingOn;
  error?: Failure;
  ended?: Ending;
}

type Reading = Omit<DecidedState, 'live' | 'certain'>;

/** What the registry and the plugin both tell. */
type Status = Pick<RegistryEntry, 'status' | 'statusAt' | 'waitingFor' | 'promptedAt'>;

/** Takes the strongest signal: a checked process, the plugin, a job or desktop record, a transcript. */
export function decideState(records: ClaudeRecords, turn: Turn, clock: Clock): DecidedState {
  const { entries, where, job, file, report } = records;
  const [entry] = entries;
  const told = report?.connected ? fromStatus(report, 'plugin', records, turn) : undefined;
  const reported = told && { ...told, live: true, certain: true };

  if (entry?.process === 'alive') {
    const reading = isTeamAtRest(entry, records, turn, clock)
      ? fromStatus(
          { ...entry, status: 'idle', statusAt: turn.activeAt },
          'transcript',
          records,
          turn,
        )
      : fromStatus(entry, 'registry', records, turn);
    const guess = guessState(records, turn, clock);
    const overruled = !reading || (where === 'desktop' && backsUp(reported ?? guess, entry));
    if (overruled && reported) return reported;
    return { ...(overruled ? guess : reading), live: true, certain: !overruled };
  }
  if (entry && crashed(entry, records, turn)) {
    const since = latest(entry.statusAt, turn.activeAt, entry.aliveAt);
    return gone({ state: 'error', error: { kind: 'crash' }, since, by: 'process' }, turn, entry);
  }
  if (entry?.process !== 'unchecked') {
    if (job) return fromJob(job, records, turn);
    if (where !== 'desktop' && (entry || file?.registered)) {
      const since = turn.activeAt || latest(entry?.statusAt);
      return gone({ state: 'idle', since, by: entry ? 'process' : 'registry' }, turn);
    }
  }
  if (reported) return reported;
  const guess = guessState(records, turn, clock);
  const midTurn = guess.state === 'working' || guess.state === 'waiting';
  if (midTurn && clock.reached(latest(guess.since, turn.activeAt) + OLD_AFTER)) {
    return { ...gone({ ...guess, state: 'idle' }, turn), certain: false };
  }
  const mayRun = where === 'desktop' || entry?.process === 'unchecked';
  return { ...guess, live: mayRun && midTurn, certain: false };
}

function fromStatus(
  entry: Status,
  by: Signal,
  records: ClaudeRecords,
  turn: Turn,
): Reading | undefined {
  const since = entry.statusAt;
  switch (entry.status) {
    case 'busy':
      return { state: 'working', since, by };
    case 'waiting': {
      // A call left open by an earlier turn is not what this dialog is about.
      const { blocker } = turn;
      const current = blocker?.subagent || latest(blocker?.at) >= latest(entry.promptedAt);
      const kind = entry.waitingFor ?? 'permission';
      return {
        state: 'waiting',
        waitingOn: waitingOn(kind, current ? blocker : undefined),
        since,
        by,
      };
    }
    case 'idle':
    case 'shell':
      return failureOf(records, latest(entry.promptedAt)) ?? { state: 'idle', since, by };
    default:
      return undefined;
  }
}

/** A lead's entry stays `busy` for as long as it has teammates, even when none is at work. */
function isTeamAtRest(
  entry: RegistryEntry,
  { file }: ClaudeRecords,
  turn: Turn,
  clock: Clock,
): boolean {
  if (entry.status !== 'busy' || !file?.transcript.team) return false;
  if (turn.phase === 'working' || turn.subagents > 0) return false;
  // A teammate's end takes a moment to wake its lead.
  const isLatest = turn.activeAt >= latest(entry.statusAt, entry.promptedAt);
  return isLatest && clock.reached(turn.activeAt + SAME_MOMENT);
}

/** The desktop app may leave its entry `busy` while it asks. A later status means it got its answer. */
function backsUp(guess: Reading, { status, statusAt }: RegistryEntry): boolean {
  return guess.state === 'waiting' && status === 'busy' && statusAt <= guess.since;
}

function crashed(entry: RegistryEntry, { file, job }: ClaudeRecords, turn: Turn): boolean {
  if (entry.process !== 'died' || job?.status === 'stopped') return false;
  const resumedSince =
    turn.phase !== 'working' &&
    latest(file?.transcript.promptedAt) > latest(entry.statusAt, entry.promptedAt) + SAME_MOMENT;
  return (entry.status === 'busy' || entry.status === 'waiting') && !resumedSince;
}

function gone(
  { state, since, by, error }: Reading,
  turn: Turn,
  entry?: RegistryEntry,
): DecidedState {
  const ended = entry?.status === 'waiting' ? 'question' : endingOf(turn);
  return { state, since, by, error, ended, live: false, certain: true };
}

function endingOf({ phase, blocker }: Turn): Ending | undefined {
  if (phase === 'working') return blocker?.asks ? 'question' : 'mid-turn';
  return phase === 'failed' ? 'error' : undefined;
}

/** With no process the job is not working, whatever its file was left saying. */
function fromJob(job: Job, records: ClaudeRecords, turn: Turn): DecidedState {
  const since = turn.activeAt || job.updatedAt;
  const failure = job.status === 'stopped' ? undefined : failureOf(records, 0);
  return gone(failure ?? { state: 'idle', since, by: 'job' }, turn);
}

/** How the last turn failed, if it did and the user has not prompted since. */
function failureOf(records: ClaudeRecords, promptedAt: number): Reading | undefined {
  const { file, job, record, report } = records;
  const main = file?.transcript.main;
  const after = latest(promptedAt, file?.transcript.promptedAt);
  const failed = (error: Failure, since: number, by: Signal): Reading | undefined =>
    since >= after ? { state: 'error', error, since, by } : undefined;

  if (main?.failure) return failed(main.failure, main.at, 'transcript');
  if (report?.failure && latest(main?.at) <= report.failure.at) {
    return failed({ kind: report.failure.kind }, report.failure.at, 'plugin');
  }
  if (job?.status === 'failed') {
    return failed({ kind: latest(main?.at) ? 'api' : 'start' }, job.updatedAt, 'job');
  }
  if (record?.failure && latest(main?.at) <= record.failure.at + DESKTOP_ERROR_SLACK) {
    const { at, ...error } = record.failure;
    return failed(error, at, 'desktop');
  }
  return undefined;
}

function guessState(records: ClaudeRecords, turn: Turn, clock: Clock): Reading {
  const { file, record, entries } = records;
  const failure = failureOf(records, 0);
  if (failure) return failure;
  const fromRecord = record && guessFromRecord(record, turn, clock);
  if (fromRecord) return fromRecord;
  if (!file) {
    const since = record ? (record.activeAt ?? record.writtenAt) : latest(entries[0]?.startedAt);
    return { state: 'idle', since, by: record ? 'desktop' : 'process' };
  }

  const { main, skipsPermissions } = file.transcript;
  const { blocker, phase, subagents } = turn;
  const by = 'transcript';
  if (blocker?.asks || (blocker && !skipsPermissions && waitedLong(blocker.at, clock))) {
    return { state: 'waiting', waitingOn: waitingOn('permission', blocker), since: blocker.at, by };
  }
  if (phase === 'working') return { state: 'working', since: main.turnStartedAt, by };
  if (subagents > 0) return { state: 'working', since: main.turnStartedAt, by: 'subagents' };
  return { state: 'idle', since: main.at || turn.activeAt, by };
}

const waitedLong = (since: number, clock: Clock) => clock.reached(since + PERMISSION_GUESSED_AFTER);

function guessFromRecord(record: DesktopRecord, turn: Turn, clock: Clock): Reading | undefined {
  const { startingSince: since, quitWhileAsking, activeAt = record.writtenAt } = record;
  const by = 'desktop';
  if (since !== undefined && turn.phase === 'new') {
    if (!clock.reached(since + START_FAILS_AFTER)) return { state: 'working', since, by };
    return { state: 'error', error: { kind: 'start' }, since, by };
  }
  if (quitWhileAsking && turn.activeAt <= activeAt + SAME_MOMENT) {
    return { state: 'idle', ended: 'question', since: activeAt, by };
  }
  return undefined;
}
