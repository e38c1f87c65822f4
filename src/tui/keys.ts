// Every key of the list. The listener, the help and docs/keys.md are all made from this table.
import { decodePrintableKey, parseKey } from '@earendil-works/pi-tui';
import type { InboxWords } from '../text/en/inbox.ts';

export type Command = keyof InboxWords['keyDoes'];
export type Group = keyof InboxWords['keyGroup'];

/** Keys are as `nameOf` gives them. `g g` is one key after another. */
export const BINDINGS: Record<Group, Partial<Record<Command, string[]>>> = {
  moving: {
    down: ['j', 'down'],
    up: ['k', 'up'],
    first: ['g g', 'home'],
    last: ['G', 'end'],
    halfPage: ['ctrl+d', 'ctrl+u'],
    page: ['ctrl+f', 'ctrl+b', 'pageDown', 'pageUp'],
    section: ['tab', 'shift+tab'],
    fold: ['z a', 'z o', 'z c'],
    back: ['h', 'left'],
  },
  session: {
    enter: ['enter', 'l', 'right'],
    peek: ['p'],
    scrollConversation: ['J', 'K', 'ctrl+e', 'ctrl+y'],
    pageConversation: ['space', 'b'],
    endOfConversation: ['<', '>'],
    unfold: ['O'],
    widen: ['F'],
    changes: ['d'],
    answer: ['i'],
    cancelReply: ['I'],
    handOff: ['H'],
    pullRequest: ['o'],
    remote: ['w'],
    stop: ['X'],
    delete: ['ctrl+x'],
  },
  marks: {
    pick: ['v'],
    pin: ['t'],
    snooze: ['s'],
    wake: ['u'],
    settle: ['x'],
    read: ['m'],
    readAll: ['M'],
    rename: ['a'],
    link: ['P'],
    undo: ['U'],
  },
  finding: {
    filter: ['/'],
    stepMatch: [']', '['],
    resume: ['r'],
  },
  inbox: {
    create: ['n'],
    continueAll: ['C'],
    restore: ['B'],
    pair: ['N'],
    escape: ['escape'],
    refresh: ['R'],
    help: ['?'],
    suspend: ['ctrl+z'],
    quit: ['q', 'ctrl+c'],
  },
};

export const GROUPS = Object.keys(BINDINGS) as Group[];
export const bindingsIn = (group: Group) =>
  Object.entries(BINDINGS[group]) as [Command, string[]][];

const ALL = GROUPS.flatMap(bindingsIn);

export const startsSequence = (key: string) =>
  ALL.some(([, keys]) => keys.some((each) => each.startsWith(`${key} `)));

/** With the key's place in its binding, which is how a pair such as down and up is told apart. */
export function commandFor(key: string): [Command, number] | undefined {
  const found = ALL.find(([, keys]) => keys.includes(key));
  return found && [found[0], found[1].indexOf(key)];
}

/** A character as typed, or else a name such as `ctrl+d`, whichever protocol the terminal speaks. */
export function nameOf(data: string): string {
  const name = decodePrintableKey(data) ?? parseKey(data) ?? data;
  // With a Japanese input method on, letters come in full width.
  return name.normalize('NFKC').replace(/^shift\+([a-z])$/, (_, letter) => letter.toUpperCase());
}

const CAPS: Record<string, string> = {
  down: '↓',
  up: '↑',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageDown: 'PgDn',
  pageUp: 'PgUp',
};

export const capOf = (key: string) =>
  CAPS[key] ??
  key
    .replace(/[a-z]{3,}/g, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replace('+', '-')
    .replace(' ', '');
