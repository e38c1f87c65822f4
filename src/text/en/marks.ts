// Words for marking sessions, and for taking a mark back.
import type { Marking } from '../../core/marks/marking.ts';
import type { Snooze } from '../../core/marks/snooze.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const marks = {
  marked: {
    pin: (what) => `Pinned ${what}.`,
    unpin: (what) => `Unpinned ${what}.`,
    wake: (what) => `Brought back ${what}.`,
    settle: (what) => `Settled ${what}.`,
    read: (what) => `Marked ${what} read.`,
    unread: (what) => `Marked ${what} unread.`,
    snooze: (what, time) => `Snoozed ${what} until ${time ?? 'you wake it'}.`,
    attach: (what) => `Back from ${what}.`,
    link: (what) => `Linked the pull request to ${what}.`,
    alias: (what) => `Renamed ${what}.`,
  } as Each<Marking['action'], (what: string, time?: string) => string>,
  unlinked: (what: string) => `Took the link off ${what}.`,
  undone: (result: string) => `Undone. ${result}`,
  /** How things stand once a mark is undone. */
  unmarked: {
    pin: (what) => `${what} is no longer pinned.`,
    unpin: (what) => `${what} is pinned again.`,
    wake: (what) => `${what} is put away again.`,
    settle: (what, many) => `${what} ${many ? 'are' : 'is'} no longer settled.`,
    read: (what, many) => `${what} ${many ? 'are' : 'is'} unread again.`,
    unread: (what) => `${what} is read again.`,
    snooze: (what) => `That snooze of ${what} is off.`,
    attach: (what) => `${what} counts again.`,
    link: (what) => `${what} is linked as it was.`,
    alias: (what) => `${what} has its name back.`,
  } as Each<Marking['action'], (what: string, many?: boolean) => string>,
  snoozedUntil: (time?: string) => `snoozed until ${time ?? 'woken'}`,
  snoozeTitle: (what: string) => `Snooze ${what}`,
  snooze: {
    quarter: '15 minutes',
    hour: 'An hour',
    tomorrow: 'Tomorrow at 9',
    woken: 'Until woken',
    reset: 'Until the limit resets',
  } satisfies Each<Snooze>,
  snoozeNote: 'It wakes early if it starts to wait or fails.',
  alias: 'Name on the board',
  aliasNote: 'Only Rookery uses this name. Leave it empty for the session’s own title.',
};

export type MarkWords = typeof marks;
