// Words for answering a session from the board.
import type { Answer } from '../../core/session/request.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const answers = {
  answer: 'Answer',
  reply: 'Reply',
  send: 'Send',
  allow: 'Allow',
  deny: 'Deny',
  approve: 'Approve',
  keepPlanning: 'Keep planning',
  asked: 'What it asks for',
  reason: 'Reason',
  reasonNote: 'Say no with a reason, and the session goes on. Without, it stops.',
  noteNeedsNo: (yes: string, no: string) => `Only ${no} sends this note. ${yes} does not.`,
  noteKept: 'Your note was not sent. It is kept as a draft reply.',
  wentOn: 'The session has gone on since you opened this. Read its new message before you send.',
  ownWords: 'In your own words',
  noPlan: 'Claude wrote no plan. It asks to leave plan mode.',
  withdrawn: 'The session is no longer waiting for this.',
  answered: {
    allow: (what) => `Allowed. ${what} goes on.`,
    deny: (what) => `Said no to ${what}.`,
    choose: (what) => `Answered ${what}.`,
    reply: (what) => `Sent to ${what}.`,
  } as Each<Answer['action'], (what: string) => string>,
  noAnswer: {
    phone:
      'To read and answer from a phone, run rookery config add --allow-answers=all on the computer.',
    plugin: 'Only a running session that has the plugin can be answered from here.',
    agent: 'Its agent takes no answers or messages from here, as it runs now. Go to it instead.',
    working: 'It is working, so there is nothing to answer yet.',
    dialog: 'This has to be answered in the session itself.',
  },
};

export type AnswerWords = typeof answers;
