// What a transcript shows of the turn in progress, for every signal to draw on.
import { type Clock, latest } from './clock.ts';
import type { Call, Phase, Thread, TranscriptFile } from './facts.ts';
import type { Dossier } from './join.ts';
import type { WaitingOn } from './session.ts';
import { UNMARKED_REPLY_ENDS_AFTER } from './thresholds.ts';

export interface OpenCall extends Call {
  subagent: boolean;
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
export function turnOf({ file, report }: Dossier, clock: Clock): Turn {
  const turn = recordedTurn(file, clock);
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

function recordedTurn(file: TranscriptFile | undefined, clock: Clock): Turn {
  if (!file) return { phase: 'new', subagents: 0, activeAt: 0 };
  const { main, side, lastAt, backgroundAgents } = file.transcript;
  const phase = phaseOf(main, clock);
  // A subagent that was killed leaves its turn open for ever. Its parent moving on gives it away.
  const current = phase === 'working' ? main.turnStartedAt : main.at;
  const running = [side, ...file.subagents].filter(
    (thread) =>
      phaseOf(thread, clock) === 'working' && (backgroundAgents > 0 || thread.at >= current),
  );
  const calls = [
    ...(phase === 'working' ? main.calls : []).map((call) => ({ ...call, subagent: false })),
    ...running.flatMap((thread) => thread.calls).map((call) => ({ ...call, subagent: true })),
  ].filter((call) => !call.allowed);
  return {
    phase,
    subagents: Math.max(running.length, backgroundAgents),
    blocker: calls.find((call) => call.asks) ?? calls[0],
    activeAt: latest(lastAt, side.at, ...file.subagents.map((thread) => thread.at)),
  };
}

function phaseOf({ phase, at }: Thread, clock: Clock): Turn['phase'] {
  if (phase !== 'replied') return phase;
  return clock.reached(at + UNMARKED_REPLY_ENDS_AFTER) ? 'finished' : 'working';
}

export function waitingOn(kind: WaitingOn['kind'], call?: OpenCall): WaitingOn {
  if (!call || kind === 'dialog') return { kind };
  const subagent = call.subagent ? { subagent: true as const } : {};
  if (call.asks) return { kind: call.asks, ...subagent };
  return kind === 'permission' ? { kind, tool: call.tool, ...subagent } : { kind };
}
