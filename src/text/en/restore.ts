import type { Reopened } from '../../core/restore/offer.ts';
import type { State } from '../../core/session/session.ts';
import { plural } from './plural.ts';

type Outcomes = Record<
  Exclude<Reopened['outcome'], 'opened'>,
  (title: string, detail: string) => string
>;

const wereOpen = (count: number) =>
  `${plural(count, 'session')} ${count === 1 ? 'was' : 'were'} open.`;

export const restore = {
  offer: (count: number) => `${wereOpen(count)} Restore?`,
  help: 'Restore the sessions that a shutdown closed',
  note: 'Each is resumed in its own folder. No prompt is sent.',
  label: 'Restore',
  restoreCount: (count: number) => `Restore ${count}`,
  dismiss: 'Dismiss',
  choose: 'choose',
  was: {
    working: 'Was working',
    waiting: 'Was waiting for you',
    error: 'Had failed',
    idle: 'Was idle',
  } satisfies Record<State, string>,
  finishedUnread: 'Had finished, unread',
  none: 'There is nothing to restore.',
  noneChosen: 'Choose a session first.',
  dismissed: 'Dismissed. Each can still be resumed from its row.',
  restored: (count: number) => `Restored ${plural(count, 'session')}.`,
  attach: (line: string) => `To see them: ${line}`,
  outcome: {
    running: (title) => `“${title}” is running already.`,
    'no-folder': (title, path) => `“${title}” can’t be restored: its folder ${path} is missing.`,
    'no-transcript': (title, id) =>
      `“${title}” can’t be restored: its transcript ${id} is missing.`,
    'no-program': (title, name) => `“${title}” can’t be restored: there is no ${name} on PATH.`,
    'no-terminal': (title, line) => `No window could be opened for “${title}”. Run: ${line}`,
  } as Outcomes,

  prompt: 'Enter restores all. Or give numbers, d to dismiss, or n to leave it for now: ',
  badChoice: (typed: string) => `“${typed}” is not one of the numbers. Nothing was restored.`,
  notOffered: (words: string) => `None of the sessions that were open matches “${words}”.`,
  needsYes: 'There is no terminal to ask on.',
  toRestoreAll: 'To restore them all:',
  readOnly: 'With --read-only, Rookery opens no session.',
};

export type RestoreWords = typeof restore;
