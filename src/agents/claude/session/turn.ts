// What a transcript shows of the turn in progress, for every signal to draw on.

import { type Clock, latest } from '../../../core/clock.ts';
import type { WaitingOn } from '../../../core/session/session.ts';
import type { Phase } from '../../../core/session/turn.ts';
import { SAME_MOMENT } from '../../../core/thresholds.ts';
import type { Call, Thread } from '../facts.ts';
import { UNMARKED_REPLY_ENDS_AFTER } from '../thresholds.ts';
import type { ClaudeRecords } from './join.ts';

export interface OpenCall extends Call {
  subagent: boolean;
  /** The subagent's name, if it is a member of a team. */
  teammate?: string;
  /** The plugin tells of it, and no transcript has it open. */
  unrecorded?: boolean;
}

export interface Turn {
  phase: Exclude<Phase, 'replied'>;
  /** Subagents at work. */
  subagents: number;
  /** The call that the user is most likely being asked about, if they are being asked. */
  blocker?: OpenCall;
  /** The last record, the subagents' included. */
  activeAt: number;
}

/** The plugin knows which call is asking, and knows it before the transcript has the call. */
export function turnOf(records: ClaudeRecords, clock: Clock): Turn {
  const { file, report } = records;
  const turn = recordedTurn(records, clock);
  if (!report?.connected) return turn;
  const asking = report.calls.find((call) => !call.allowed);
  const threads = file ? [file.transcript.main, ...file.subagents] : [];
  const recorded = threads.flatMap(({ calls }) => calls).find(({ id }) => id === asking?.id);
  return {
    ...turn,
    subagents: Math.max(turn.subagents, report.subagents),
    blocker: asking ? { ...asking, ...recorded, unrecorded: !recorded } : turn.blocker,
  };
}

function recordedTurn(
  { file, entries: [entry], teammates = [] }: ClaudeRecords,
  clock: Clock,
): Turn {
  if (!file) return { phase: 'new', subagents: 0, activeAt: 0 };
  const { main, side, lastAt, backgroundAgents, team: leadsTeam } = file.transcript;
  const phase = phaseOf(main, clock);
  const isWorking = (thread: Thread) => phaseOf(thread, clock) === 'working';
  // A subagent that was killed leaves its turn open for ever. Its parent moving on gives it away.
  const current = phase === 'working' ? main.turnStartedAt : main.at;
  const running = [side, ...file.subagents].filter(
    (thread) => isWorking(thread) && (backgroundAgents > 0 || leadsTeam || thread.at >= current),
  );
  // A teammate outlasts its lead's turns, but not its lead's process.
  const team = teammates
    .map(({ transcript }) => transcript)
    .filter((mate) => entry && isWorking(mate.main) && mate.main.at >= entry.startedAt);
  const askers: Asker[] = [
    ...(phase === 'working' ? [{ thread: main, subagent: false }] : []),
    ...running.map((thread) => ({ thread, subagent: true })),
    ...team.map(({ main, teammate }) => ({ thread: main, subagent: true, teammate })),
  ];
  const others = [side, ...file.subagents, ...teammates.map(({ transcript }) => transcript.main)];
  return {
    phase,
    subagents: Math.max(running.length, backgroundAgents) + team.length,
    blocker: blockerAmong(askers, entry?.status === 'waiting' ? entry.statusAt : undefined),
    activeAt: latest(lastAt, ...others.map((thread) => thread.at)),
  };
}

type Asker = Pick<OpenCall, 'subagent' | 'teammate'> & { thread: Thread };

/**
 * No record says that a call was approved, so one that runs looks like one that waits. A thread
 * that was already silent when the wait began is running; if that leaves several, none is named.
 */
function blockerAmong(askers: Asker[], waitingSince?: number): OpenCall | undefined {
  const open = askers.flatMap(({ thread, ...asker }) => {
    const calls = thread.calls.filter((call) => !call.allowed);
    const call = calls.find(({ asks }) => asks) ?? calls[0];
    return call ? [{ call: { ...call, ...asker }, silentSince: thread.at }] : [];
  });
  const question = open.find(({ call }) => call.asks);
  if (question || open.length < 2 || !waitingSince) return (question ?? open[0])?.call;
  const recent = open.filter(({ silentSince }) => silentSince >= waitingSince - SAME_MOMENT);
  return recent.length === 1 ? recent[0]?.call : undefined;
}

function phaseOf({ phase, at }: Thread, clock: Clock): Turn['phase'] {
  if (phase !== 'replied') return phase;
  return clock.reached(at + UNMARKED_REPLY_ENDS_AFTER) ? 'finished' : 'working';
}

export function waitingOn(kind: WaitingOn['kind'], call?: OpenCall): WaitingOn {
  if (!call || kind === 'dialog') return { kind };
  const { teammate } = call;
  const subagent = call.subagent ? { subagent: true as const, ...(teammate && { teammate }) } : {};
  if (call.asks) return { kind: call.asks, ...subagent };
  return kind === 'permission' ? { kind, tool: call.tool, ...subagent } : { kind };
}
