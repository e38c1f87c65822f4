// Words for sending messages to sessions, one or several, and for picking several.
import type { Grant } from '../../core/session/request.ts';

export const messages = {
  queueIt: 'Queue',
  queueNote: 'Your reply is sent when its turn ends.',
  queuedFor: (what: string) => `Queued for ${what}, to be sent when the turn ends.`,
  notSentTo: (what: string, why: string) => `Not sent to ${what}: ${why}`,
  cancelReply: 'Cancel reply',
  dismiss: 'Dismiss',
  replyCancelled: (what: string) => `Cancelled the reply to ${what}.`,
  replyDismissed: (what: string) => `Took the unsent reply off ${what}.`,
  keptAsDraft: 'It is kept as a draft.',
  nothingQueued: 'No reply is queued for it.',

  message: 'Message',
  messageTo: (what: string) => `Message to ${what}`,
  messageNote: 'Each gets it now or, if it is working, when its turn ends.',
  continueAll: 'Continue all',
  /** The prompt, as well as a word. */
  continuePrompt: 'continue',
  noneAtLimit: 'No session has stopped at a usage limit.',
  resetsLater: (time: string) => `The limit resets at ${time}. Until then they may stop again.`,

  picked: (count: number) => `${count} picked`,
  pickedRows: 'Picked rows',
  pickRow: 'Pick',
  unpickAll: 'Unpick all',

  allowForSession: 'Allow for this session',
  grantsNote: (grants: string) => `For this session, also allows: ${grants}`,
  grant: {
    rule: (rule) => rule,
    folder: (path) => `access to ${path}`,
    edits: () => 'file edits and common file commands',
  } as Record<Grant['kind'], (text: string) => string>,
};

export const messageRefusals = {
  'not-running': () => 'That session is not running. Open it first.',
  'no-plugin': () =>
    'That session runs without the plugin. Run rookery install, then start or resume it.',
  'queue-full': (most: string) => `That session has ${most} replies queued already.`,
  'not-queued': () => 'That reply has been sent or cancelled already.',
};

export const messageHelp = {
  cancelReply: 'Cancel its queued reply',
  continueAll: 'Send “continue” to all that stopped at a usage limit',
  pick: 'Pick, to send one message or set one mark on several',
};

export type MessageWords = typeof messages;
