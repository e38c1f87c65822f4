// What a row says of a session's work, beyond its state.
import type { Offer } from '../../../core/session/request.ts';
import type { Doing, Session } from '../../../core/session/session.ts';
import type { ClaudeSession } from './session.ts';

export function remoteUrlOf({ entries, job }: ClaudeSession): string | null {
  const id = entries.find(({ process }) => process === 'alive')?.bridgeId ?? job?.bridgeId;
  return id ? `https://claude.ai/code/${id.replace(/^cse_/, 'session_')}` : null;
}

/** A reply is on offer only at rest, since anywhere else it would cut in. */
export function requestOf({ report, state, live }: ClaudeSession): Offer | undefined {
  if (!live || state === 'working') return undefined;
  return report?.offers.find(({ kind }) => (kind === 'reply') !== (state === 'waiting'));
}

export function doingOf(session: ClaudeSession): Doing | undefined {
  const { state, waitingOn, turn, file, entries, report, by } = session;
  if (state === 'waiting') return waitingOn?.tool ? turn.blocker?.doing : undefined;
  if (state !== 'working') return undefined;
  if (by === 'desktop') return { activity: 'starting' };
  const main = file?.transcript.main;
  // The registry learns of a prompt before the transcript does.
  const current = turn.phase === 'working' && (main?.at ?? 0) >= (entries[0]?.promptedAt ?? 0);
  if (current && main?.doing) return main.calls.at(-1)?.doing ?? main.doing;
  const reported = report?.connected && report.calls.findLast(({ subagent }) => !subagent);
  if (reported) return reported.doing;
  if (current) return { activity: 'thinking' };
  if (turn.subagents > 0) return { activity: 'delegating' };
  return { activity: runsUsersCommand(session) ? 'running' : 'thinking' };
}

/** `!command` leaves no record until it ends: the process turns busy between turns, with no prompt. */
function runsUsersCommand({ by, since, promptedAt, turn }: ClaudeSession): boolean {
  return by === 'registry' && turn.activeAt >= promptedAt && since > turn.activeAt;
}

type Outcome = Pick<Session, 'line' | 'asks' | 'failedCommand'>;

/** What it last said, and how its turn came out. */
export function outcomeOf(session: ClaudeSession): Outcome {
  const { state, waitingOn, ended, turn, job, record, file } = session;
  const nothing = { line: null, asks: false, failedCommand: null };
  const asked = waitingOn?.kind === 'question' || ended === 'question';
  if (asked && turn.blocker?.question) return { ...nothing, line: turn.blocker.question };
  if (state === 'working' || state === 'waiting') return nothing;
  const { lastWord, failedCommand = null } = file?.transcript ?? {};
  if (lastWord?.asks && state === 'idle' && turn.phase === 'finished') {
    return { ...lastWord, failedCommand };
  }
  // Mid-turn, a job's summary can be the very command that it was running.
  const summary = ['finished', 'new'].includes(turn.phase) ? job?.summary : undefined;
  return { line: record?.summary ?? summary ?? lastWord?.line ?? null, asks: false, failedCommand };
}

export function shellsOf({ entries: [entry], file, report, live, certain }: ClaudeSession): number {
  const reported = report?.connected && report.status === 'idle' ? report.shells : undefined;
  const started = reported ?? file?.transcript.backgroundShells.length ?? 0;
  if (!live) return certain ? 0 : started;
  if (entry?.status === 'idle') return 0;
  return entry?.status === 'shell' ? Math.max(1, started) : started;
}
