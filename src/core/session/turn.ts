// When a turn starts and ends, for live state and history alike.
import type { ConversationEvent, EventRecord, TurnEvent } from './events.ts';
import type { TestOrBuild } from './session.ts';

/** `replied` is a reply with no stop reason, which may or may not be the turn's last. */
export type Phase = 'new' | 'working' | 'replied' | 'finished' | 'stopped' | 'failed';

const REPLY_PHASES = { final: 'finished', unmarked: 'replied', more: 'working' } as const;
const TURN_KINDS = new Set<string>([
  ...(['prompt', 'wake', 'reply', 'result', 'progress', 'retry', 'compaction', 'command'] as const),
  ...(['end', 'interrupt', 'failure', 'abandon'] as const),
] satisfies TurnEvent['kind'][]);

const isTurnEvent = (event: ConversationEvent): event is TurnEvent => TURN_KINDS.has(event.kind);

/** The event that decides what a record does to its turn. */
export const turnEventOf = ({ events }: EventRecord) => events.findLast(isTurnEvent);

export const isOpen = (phase: Phase) => phase === 'working' || phase === 'replied';

/** Undefined for an event that leaves the turn where it was. */
export function phaseAfter(
  phase: Phase,
  event: TurnEvent,
  hasOpenCalls = false,
): Phase | undefined {
  switch (event.kind) {
    case 'prompt':
      return event.queued ? undefined : 'working';
    case 'wake':
      return hasOpenCalls ? undefined : 'working';
    case 'reply':
      return hasOpenCalls ? 'working' : REPLY_PHASES[event.ending];
    case 'result':
      // A result can trail the interruption or the error that cancelled its call.
      return phase === 'stopped' || phase === 'failed' ? undefined : 'working';
    case 'retry':
      // Side requests, such as naming the session, are retried too, while it is idle.
      return isOpen(phase) || phase === 'new' ? 'working' : undefined;
    case 'progress':
      return phase === 'working' ? phase : undefined;
    case 'failure':
      return 'failed';
    case 'interrupt':
      return 'stopped';
    case 'abandon':
      return isOpen(phase) ? 'stopped' : undefined;
    case 'end':
      return isOpen(phase) ? 'finished' : undefined;
    case 'compaction':
      return phase === 'failed' ? 'stopped' : undefined;
    case 'command':
      return undefined;
  }
}

interface OpenCalls {
  calls: { id?: string; runs?: TestOrBuild }[];
  failedCommand?: TestOrBuild;
}

/** Takes a call off those that are open, and notes how a test or a build went. */
export function endCall(
  turn: OpenCalls,
  result: { callId?: string; failed?: boolean; denied?: boolean },
): void {
  const call = turn.calls.find(({ id }) => id === result.callId);
  turn.calls = turn.calls.filter((other) => other !== call);
  if (call?.runs && !result.denied) turn.failedCommand = result.failed ? call.runs : undefined;
}
