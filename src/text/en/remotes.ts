// Words for other machines.
import type { Remote, Trouble } from '../../core/session/session.ts';
import { plural } from './plural.ts';

type OfHost<Key extends string> = Record<Key, (host: string) => string>;

export const remotes = {
  title: 'Other machines',
  host: 'Host',
  state: {
    connecting: (host) => `${host} connecting`,
    online: (host) => `${host} online`,
    offline: (host) => `${host} offline`,
  } as OfHost<Remote['state']>,
  stale: (status: string) => `Stale: ${status}`,
  on: (place: string, host: string) => `${place} on ${host}`,
  countOn: (count: number, host: string) => `${count} on ${host}`,
  unseen: (absences: string) => `As far as Rookery can see: ${absences}.`,
  trouble: {
    unreachable: (host) => `${host} is offline. Rookery keeps trying.`,
    silent: (host) => `${host} does not answer. Rookery keeps trying.`,
    refused: (host) =>
      `${host} refused the login, and Rookery never asks for a password. Give it your key with ssh-copy-id ${host}, or unlock the key with ssh-add.`,
    'host-key': (host) =>
      `The host key of ${host} is new, or has changed. Run ssh ${host} once to check it.`,
    'no-ssh': (host) =>
      `${host} can’t be reached without the ssh command. Install OpenSSH, then run rookery restart.`,
    missing: (host) =>
      `Rookery was not found on ${host}. Install it there. If it is there already, run rookery install there, or put it on the PATH of your login shell.`,
    older: (host) =>
      `Rookery on ${host} is too old to be joined. Upgrade it, then run rookery restart there.`,
    newer: (host) =>
      `Rookery on ${host} is too new for this one. Upgrade this one, then run rookery restart.`,
    'hub-failed': (host) => `The hub on ${host} did not start. Run rookery open there.`,
    garbled: (host) =>
      `${host} sent something that Rookery can’t read. Run the same release on both machines.`,
    'same-hub': (host) =>
      `The sessions of ${host} are on this board already. Leave out --remote ${host}.`,
    'no-hub': (host) =>
      `${host} is left out, since no hub here has joined it. Run rookery config add --remote ${host}, with a hub running.`,
  } as OfHost<Trouble>,
  said: (words: string) => `It said: “${words}”`,
  omitted: (host: string, count: number) =>
    `Left off the board: ${plural(count, 'session')} on ${host}, too many or from a newer Rookery.`,
  rows: (count: number, omitted: number) =>
    plural(count, 'session') + (omitted > 0 ? `, ${omitted} left off` : ''),
  wasStopped: 'It was stopped, and stays down until it is started there.',
  moreTrouble: (count: number) => `(rookery list explains ${count} more.)`,
  notReviewed: (hosts: string) => `Not counted: ${hosts}. Run rookery review there.`,
  sshEnded: (code: string) => `ssh ended with ${code}.`,
};

export type RemoteWords = typeof remotes;
