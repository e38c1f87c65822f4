import { plural } from './plural.ts';

export const conversation = {
  title: 'Conversation',
  /** By a message's `from`, which is `claude` for every agent. */
  speakers: (agent: string) => ({ user: 'You', claude: agent }),
  /** There it is the session that prompts. */
  speakersInSubagent: (agent: string) => ({ user: agent, claude: 'Subagent' }),
  empty: 'There are no messages on this machine.',
  reading: 'Reading…',
  start: 'The start of the conversation',
  earlier: 'Earlier messages',
  toStart: 'Go to the start',
  toEnd: 'Go to the latest',
  previous: 'Previous session',
  next: 'Next session',
  tryAgain: 'Try again',
  matchLeftOut:
    'That match is not shown: it is in a turn that was undone, or in a subagent’s work.',
  partial: 'Its hub runs an older Rookery, which gives only the last few messages.',
  compaction: 'Compacted to a summary',
  interrupt: 'Interrupted',
  outcome: { failed: 'Failed', denied: 'Denied' },
  subagent: 'Subagent',
  noOutput: 'No output',
  images: (count: number) => plural(count, 'image'),
  image: 'Image',
  moreLines: (count: number) => plural(count, 'more line'),
  copy: 'Copy',
};

export type ConversationWords = typeof conversation;
