// Folds a log's events into how its last turn stands.
import { clean } from '../../../core/redact/clean.ts';
import { type LastWord, lastWordOf } from '../../../core/reply/last-word.ts';
import type { ConversationEvent, EventOf, EventRecord } from '../../../core/session/events.ts';
import type { Doing, Failure, TestOrBuild } from '../../../core/session/session.ts';
import {
  endCall,
  isOpen,
  type Phase,
  phaseAfter,
  turnEventOf,
} from '../../../core/session/turn.ts';
import { LINE_LENGTH } from '../../../core/thresholds.ts';

const MOST_CALLS = 64;

/** What a row says of a call. */
export interface CallLabel {
  doing: Doing;
  runs?: TestOrBuild;
}

/** A call with no result yet. */
export interface OpenCall extends CallLabel {
  id: string;
  tool: string;
  at: number;
  isSubagents: boolean;
  asks?: 'question' | 'plan';
  question?: string;
}

/** Its lists are replaced and never changed, so that a shallow copy stays as it was. */
export interface TurnActivity {
  phase: Phase;
  /** The last record that moved the turn on. */
  at: number;
  turnStartedAt: number;
  promptedAt: number;
  interruptedAt: number;
  compactedAt: number;
  calls: OpenCall[];
  failure?: Failure;
  overflowed?: boolean;
  lastWord?: LastWord;
  failedCommand?: TestOrBuild;
}

// biome-ignore format: a table
export const newTurn = (): TurnActivity => ({
  phase: 'new', at: 0, turnStartedAt: 0, promptedAt: 0, interruptedAt: 0, compactedAt: 0, calls: [],
});

export type Labeller = (call: EventOf<'call'>) => CallLabel;

/** Changes `activity` in place. The record must have been read with its text, for the last word. */
export function foldTurn(activity: TurnActivity, record: EventRecord, labelOf: Labeller): void {
  const { at, sidechain, events } = record;
  for (const event of at ? events : []) {
    if (event.kind === 'call') open(activity, event, record, labelOf(event));
    else if (event.kind === 'result') endCall(activity, event);
    else if (!sidechain) note(activity, event, at);
  }
  const event = at && !sidechain && turnEventOf(record);
  const phase = event && phaseAfter(activity.phase, event);
  if (!phase) return;
  if (!isOpen(activity.phase)) activity.turnStartedAt = at;
  activity.phase = phase;
  activity.at = Math.max(activity.at, at);
  activity.failure = event.kind === 'failure' ? event.failure : undefined;
  // A subagent in the background outlasts a turn that finishes, but not one that is cut short.
  const isLeftOpen = (call: OpenCall) => call.isSubagents && phase === 'finished';
  if (!isOpen(phase)) activity.calls = activity.calls.filter(isLeftOpen);
}

function open(
  activity: TurnActivity,
  { callId: id, tool, asks, input }: EventOf<'call'>,
  { at, sidechain: isSubagents }: EventRecord,
  label: CallLabel,
): void {
  const question = input.question && clean(input.question, LINE_LENGTH);
  const call = { ...label, id, tool, at, isSubagents, asks, question };
  activity.calls = [...activity.calls, call].slice(-MOST_CALLS);
}

function note(activity: TurnActivity, event: ConversationEvent, at: number): void {
  switch (event.kind) {
    case 'prompt':
      Object.assign(activity, { promptedAt: at, lastWord: undefined, failedCommand: undefined });
      break;
    case 'reply':
      activity.overflowed = false;
      if (event.text) activity.lastWord = lastWordOf(event.text);
      break;
    case 'interrupt':
      activity.interruptedAt = at;
      break;
    case 'failure':
      activity.overflowed = event.overflowed;
      break;
    case 'compaction':
      Object.assign(activity, { compactedAt: at, overflowed: false });
  }
}
