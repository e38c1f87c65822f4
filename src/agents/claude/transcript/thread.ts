import { ruleFor } from '../../../core/history/allow-rules.ts';
import type { EventRecord } from '../../../core/session/events.ts';
import { isOpen, phaseAfter, turnEventOf } from '../../../core/session/turn.ts';
import type { Thread } from '../facts.ts';
import { describeCall } from './calls.ts';

const MOST_OPEN_CALLS = 64;
const THINKING = { activity: 'thinking' } as const;

export const newThread = (): Thread => ({ phase: 'new', at: 0, turnStartedAt: 0, calls: [] });

/** Moves a thread on by one record. */
export function advance(thread: Thread, record: EventRecord): void {
  const [event, { at }] = [turnEventOf(record), record];
  if (!event) return;
  for (const each of record.events) {
    if (each.kind === 'result') thread.calls = thread.calls.filter(({ id }) => id !== each.callId);
  }
  if (event.kind === 'progress') {
    const call = thread.calls.find(({ id }) => id === event.callId);
    if (call && !call.asks) call.allowed = true;
  }
  // Records can reach the file out of order, and then the later one has the last word. A reply's
  // blocks are the exception: each is dated when it was streamed, maybe before an earlier one's result.
  const wasOpen = isOpen(thread.phase);
  const sameReply = event.kind === 'reply' && event.replyId === thread.replyId && wasOpen;
  if (at < thread.at && !sameReply) return;

  if (event.kind === 'reply') noteReply(thread, event.replyId, record);
  const phase = phaseAfter(thread.phase, event, thread.calls.length > 0);
  if (!phase) return;

  const startsTurn = event.kind === 'prompt' || event.kind === 'wake';
  if (startsTurn || !wasOpen) thread.turnStartedAt = at;
  if (startsTurn) thread.doing = THINKING;
  if (event.kind === 'retry') thread.doing = { activity: 'retrying' };
  thread.phase = phase;
  thread.at = Math.max(thread.at, at);
  thread.failure = event.kind === 'failure' ? event.failure : undefined;
  if (startsTurn || !isOpen(phase)) thread.calls = [];
}

function noteReply(thread: Thread, id: string | undefined, { events, at, origin }: EventRecord) {
  const calls = events
    .filter((event) => event.kind === 'call')
    .map(({ callId, tool, input }) => ({
      ...describeCall(callId, tool, input, at),
      rule: ruleFor(tool, input.command, origin.cwd),
    }));
  // The model is asked again only once every call has its result, even one too long to read.
  const open = id === thread.replyId ? thread.calls : [];
  thread.replyId = id;
  thread.calls = [...open, ...calls].slice(-MOST_OPEN_CALLS);
  thread.doing = thread.calls.at(-1)?.doing ?? THINKING;
}
