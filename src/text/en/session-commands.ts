// The names of the session commands, and why each may be disabled.
import { messageHelp } from './messages.ts';
import { plural } from './plural.ts';

export const sessionCommands = {
  action: {
    open: 'Open',
    resume: 'Resume',
    peek: 'Conversation',
    handOff: 'Hand off',
    pullRequest: 'Open its pull request',
    remote: 'Open it at claude.ai/code',
    pin: 'Pin',
    unpin: 'Unpin',
    snooze: 'Snooze',
    wake: 'Wake',
    keep: 'Bring back',
    settle: 'Settle',
    read: 'Mark read',
    unread: 'Mark unread',
    readAll: 'Mark all read',
    rename: 'Rename',
    link: 'Link a pull request',
    stop: 'Stop',
    delete: 'Delete',
    adopt: 'Adopt',
    copyId: 'Copy ID',
    copyLink: 'Copy link',
    copyCommand: 'Copy the command',
    undo: 'Undo',
  },
  disabled: {
    wake: 'It is not snoozed or settled, so there is nothing to wake.',
    settle: 'It is settled already, and leaves the board by itself.',
    read: 'Only a finished or failed session that is still open can be unread.',
    readAll: 'Nothing is unread.',
    pullRequest: 'It has no pull request. P links one.',
    remote: 'It has no Remote Control, so it is not on claude.ai/code.',
    tooFull:
      'It may be too full to write a brief. The web board has an instruction for a new session.',
  },
  sessions: (count: number) => plural(count, 'session'),
};

export type SessionCommandWords = typeof sessionCommands;

/** Lines of every surface's list of keys. */
export const commandHelp = {
  ...messageHelp,
  peek: 'Read its conversation',
  changes: 'See its changes',
  answer: 'Answer it or reply to it, with --allow-answers',
  handOff: 'Hand it off to a new session',
  pin: 'Pin or unpin',
  snooze: 'Snooze, then a digit for how long',
  wake: 'Wake, or bring back from Settled',
  settle: sessionCommands.action.settle,
  read: 'Mark read or unread',
  readAll: sessionCommands.action.readAll,
  rename: sessionCommands.action.rename,
};

export const searchKeys = {
  filter: 'Filter the board, and search every conversation',
  stepMatch: 'Next or previous match in a conversation that was found',
};
