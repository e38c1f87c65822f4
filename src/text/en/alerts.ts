import type { ChannelName } from '../../core/alerts/alert.ts';
import { plural } from './plural.ts';

type Causes = Record<string, string> & { other: string };

export const alerts = {
  workedFor: (duration: string) => `worked for ${duration}`,
  stillWaiting: (duration: string) => `still waiting after ${duration}`,
  needYou: (count: number) => `${plural(count, 'session')} ${count === 1 ? 'needs' : 'need'} you`,
  finished: (count: number) => `${plural(count, 'session')} finished`,
  more: (count: number) => `and ${count} more`,
  open: 'Open',
  testTitle: 'A test from Rookery',

  failed: {
    desktop: (cause: string) => `Desktop notifications fail. ${cause}. To test: rookery notify`,
    push: (cause: string) => `Pushes fail. ${cause}. To test: rookery notify`,
    program: (cause: string) => `The --on-alert program fails. ${cause}. To test: rookery notify`,
  },
  /** By the code of the fault, which follows in brackets. */
  cause: {
    desktop: {
      ENOENT: 'Install notify-send, or turn these off with rookery config add --no-notify',
      ETIMEDOUT: 'The desktop did not answer',
      other: 'The desktop refused it, or has nothing running that shows notifications',
    },
    push: {
      401: 'The server does not accept the token or password',
      403: 'The topic needs a token that may write to it',
      429: 'The server’s limit on messages has been reached',
      ETIMEDOUT: 'The server did not answer',
      status: 'The server did not take it. Check the address of the topic',
      other: 'The server can’t be reached',
    },
    program: {
      ENOENT: 'It was not found. Name one program, with no arguments',
      EACCES: 'It is not executable',
      ETIMEDOUT: 'It ran for too long, and was ended',
      other: 'It ended with an error',
    },
  } as Record<ChannelName, Causes>,
};

export const notify = {
  sent: 'sent',
  failed: 'failed',
  off: 'off',
  channel: { desktop: 'Desktop', push: 'Push', program: 'Program', page: 'Page', inbox: 'Inbox' },
  unheard: { page: 'None is open with notifications on', inbox: 'None is open' },
  noDesktop: 'There is no desktop here',
  turnOn: 'To turn it on:',
  notTheHubs: 'The running hub has other settings, so this tested the ones given here.',
  noHub: 'No hub is running, so no real alert is sent. To start one:',
  badTopic: (name: string) =>
    `${name} must be the address of an ntfy topic, whose name has up to 64 letters, digits, - and _.`,
  badDelay: (name: string, value: string, most: number) =>
    `${name} must be a number from 0 to ${most}, not “${value}”.`,
};
