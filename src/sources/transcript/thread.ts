import type { Call, Phase, Thread } from '../../core/facts.ts';
import type { Meaning } from './event.ts';

const MOST_OPEN_CALLS = 64;
const THINKING = { activity: 'thinking' } as const;
const REPLY_PHASES = { final: 'finished', unmarked: 'replied', more: 'working' } as const;

export const newThread = (): Thread => ({ phase: 'new', at: 0, turnStartedAt: 0, calls: [] });

const isOpen = ({ phase }: Thread) => phase === 'working' || phase === 'replied';

/** Moves a thread on by one record. */
export function advance(thread: Thread, meaning: Meaning, at: number): void {
  if (meaning.kind === 'results') {
    thread.calls = thread.calls.filter(({ id }) => !meaning.callIds.includes(id));
  } else if (meaning.kind === 'progress') {
    const call = thread.calls.find(({ id }) => id === meaning.callId);
    if (call && !call.asks) call.allowed = true;
  }
  // Records can reach the file out of order, and then the later one has the last word. A reply's
  // blocks are the exception: each is dated when it was streamed, maybe before an earlier one's result.
  const sameReply = meaning.kind === 'reply' && meaning.id === thread.replyId && isOpen(thread);
  if (at < thread.at && !sameReply) return;

  if (meaning.kind === 'reply') noteReply(thread, meaning);
  const phase = phaseAfter(thread, meaning);
  if (!phase) return;

  const startsTurn = meaning.kind === 'prompt' || meaning.kind === 'wake';
  if (startsTurn || !isOpen(thread)) thread.turnStartedAt = at;
  if (startsTurn) thread.doing = THINKING;
  if (meaning.kind === 'retry') thread.doing = { activity: 'retrying' };
  thread.phase = phase;
  thread.at = Math.max(thread.at, at);
  thread.failure = meaning.kind === 'failure' ? meaning.failure : undefined;
  if (startsTurn || !isOpen(thread)) thread.calls = [];
}

function noteReply(thread: Thread, { id, calls }: { id?: string; calls: Call[] }): void {
  // The model is asked again only once every call has its result, even one too long to read.
  const open = id === thread.replyId ? thread.calls : [];
  thread.replyId = id;
  thread.calls = [...open, ...calls].slice(-MOST_OPEN_CALLS);
  thread.doing = thread.calls.at(-1)?.doing ?? THINKING;
}

/** Undefined for a record that leaves the thread where it was. */
function phaseAfter(thread: Thread, meaning: Meaning): Phase | undefined {
  const { phase, calls } = thread;
  switch (meaning.kind) {
    case 'prompt':
      return 'working';
    case 'wake':
      return calls.length > 0 ? undefined : 'working';
    case 'reply':
      return calls.length > 0 ? 'working' : REPLY_PHASES[meaning.ending];
    case 'results':
      // A result can trail the interruption or the error that cancelled its call.
      return phase === 'stopped' || phase === 'failed' ? undefined : 'working';
    case 'retry':
      // Claude Code also retries side requests, such as naming the session, while it is idle.
      return isOpen(thread) || phase === 'new' ? 'working' : undefined;
    case 'progress':
      return phase === 'working' ? phase : undefined;
    case 'failure':
      return 'failed';
    case 'interrupt':
      return 'stopped';
    case 'abandon':
      return isOpen(thread) ? 'stopped' : undefined;
    case 'end':
      return isOpen(thread) ? 'finished' : undefined;
    case 'compaction':
      return phase === 'failed' ? 'stopped' : undefined;
    default:
      return undefined;
  }
}
