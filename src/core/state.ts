import { type Clock, latest } from './clock.ts';
import type { DesktopRecord, Entry, Job } from './facts.ts';
import type { Dossier } from './join.ts';
import type { Ending, Failure, Signal, State, WaitingOn } from './session.ts';
import {
  DESKTOP_ERROR_SLACK,
  OLD_AFTER,
  PERMISSION_GUESSED_AFTER,
  SAME_MOMENT,
  START_FAILS_AFTER,
} from './thresholds.ts';
import { type Turn, waitingOn } from './turn.ts';

export interface Verdict {
  state: State;
  since: number;
  live: boolean;
  certain: boolean;
  by: Signal;
  waitingOn?: WaitingOn;
  error?: Failure;
  ended?: Ending;
}

type Reading = Omit<Verdict, 'live' | 'certain'>;

/** What the registry and the plugin both tell. */
type Status = Pick<Entry, 'status' | 'statusAt' | 'waitingFor' | 'promptedAt'>;

/** Takes the strongest signal: a checked process, the plugin, a job or desktop record, a transcript. */
export function decideState(dossier: Dossier, turn: Turn, clock: Clock): Verdict {
  const { entries, where, job, file, report } = dossier;
  const [entry] = entries;
  const told = report?.connected ? fromStatus(report, 'plugin', dossier, turn) : undefined;
  const reported = told && { ...told, live: true, certain: true };

  if (entry?.process === 'alive') {
    const reading = fromStatus(entry, 'registry', dossier, turn);
    const guess = guessState(dossier, turn, clock);
    const overruled = !reading || (where === 'desktop' && backsUp(reported ?? guess, entry));
    if (overruled && reported) return reported;
    return { ...(overruled ? guess : reading), live: true, certain: !overruled };
  }
  if (entry && crashed(entry, dossier, turn)) {
    const since = latest(entry.statusAt, turn.activeAt, entry.aliveAt);
    return gone({ state: 'error', error: { kind: 'crash' }, since, by: 'process' }, turn, entry);
  }
  if (entry?.process !== 'unchecked') {
    if (job) return fromJob(job, dossier, turn);
    if (where !== 'desktop' && (entry || file?.registered)) {
      const since = turn.activeAt || latest(entry?.statusAt);
      return gone({ state: 'idle', since, by: entry ? 'process' : 'registry' }, turn);
    }
  }
  if (reported) return reported;
  const guess = guessState(dossier, turn, clock);
  const midTurn = guess.state === 'working' || guess.state === 'waiting';
  const mayRun = where === 'desktop' || entry?.process === 'unchecked';
  const live = mayRun && midTurn && !clock.reached(latest(guess.since, turn.activeAt) + OLD_AFTER);
  return { ...guess, live, certain: false };
}

function fromStatus(entry: Status, by: Signal, dossier: Dossier, turn: Turn): Reading | undefined {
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
      return failureOf(dossier, latest(entry.promptedAt)) ?? { state: 'idle', since, by };
    default:
      return undefined;
  }
}

/** The desktop app may leave its entry `busy` while it asks. A later status means it got its answer. */
function backsUp(guess: Reading, { status, statusAt }: Entry): boolean {
  return guess.state === 'waiting' && status === 'busy' && statusAt <= guess.since;
}

function crashed(entry: Entry, { file, job }: Dossier, turn: Turn): boolean {
  if (entry.process !== 'died' || job?.status === 'stopped') return false;
  const resumedSince =
    turn.phase !== 'working' &&
    latest(file?.transcript.promptedAt) > latest(entry.statusAt, entry.promptedAt) + SAME_MOMENT;
  return (entry.status === 'busy' || entry.status === 'waiting') && !resumedSince;
}

function gone({ state, since, by, error }: Reading, turn: Turn, entry?: Entry): Verdict {
  const ended = entry?.status === 'waiting' ? 'question' : endingOf(turn);
  return { state, since, by, error, ended, live: false, certain: true };
}

function endingOf({ phase, blocker }: Turn): Ending | undefined {
  if (phase === 'working') return blocker?.asks ? 'question' : 'mid-turn';
  return phase === 'failed' ? 'error' : undefined;
}

/** With no process the job is not working, whatever its file was left saying. */
function fromJob(job: Job, dossier: Dossier, turn: Turn): Verdict {
  const since = turn.activeAt || job.updatedAt;
  const failure = job.status === 'stopped' ? undefined : failureOf(dossier, 0);
  return gone(failure ?? { state: 'idle', since, by: 'job' }, turn);
}

/** How the last turn failed, if it did and the user has not prompted since. */
function failureOf(dossier: Dossier, promptedAt: number): Reading | undefined {
  const { file, job, record, report } = dossier;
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

function guessState(dossier: Dossier, turn: Turn, clock: Clock): Reading {
  const { file, record, entries } = dossier;
  const failure = failureOf(dossier, 0);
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
