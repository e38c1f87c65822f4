import type { KeyPress } from '../engine.ts';

/** As in the inbox, but that `n` and `p` change section, since some surfaces have only letters. */
const KEYS = {
  down: ['j', 'down'],
  up: ['k', 'up'],
  first: ['g g', 'home'],
  last: ['g e', 'G', 'end'],
  halfPageDown: ['d', 'ctrl+d'],
  halfPageUp: ['ctrl+u'],
  pageDown: ['ctrl+f', 'pagedown'],
  pageUp: ['ctrl+b', 'pageup'],
  nextSection: ['n', 'tab'],
  previousSection: ['p', 'shift+tab'],
  toggleFold: ['z a'],
  openFold: ['z o'],
  closeFold: ['z c', 'h', 'left'],
  enter: ['return', 'l', 'right'],
  pullRequest: ['o'],
  remote: ['w'],
  pin: ['t'],
  snooze: ['s'],
  wake: ['u'],
  settle: ['x'],
  read: ['m'],
  pair: ['N'],
  close: ['q'],
};

export type Command = keyof typeof KEYS;

const BINDINGS = Object.entries(KEYS) as [Command, string[]][];
const ALL = Object.values(KEYS).flat();

export const commandFor = (typed: string) => BINDINGS.find(([, keys]) => keys.includes(typed))?.[0];
export const startsSequence = (key: string) => ALL.some((each) => each.startsWith(`${key} `));

/** Those that a button's hotkey can stand for, which is all that the desktop app passes on. */
export const HOTKEYS = [...new Set([...ALL.flatMap((keys) => keys.split(' ')), ...'1234'])].filter(
  (key) => /^[a-z\d]$/.test(key),
);

export function nameOf({ key, ctrl, shift }: KeyPress): string {
  if (ctrl) return `ctrl+${key}`;
  // With a Japanese input method on, letters come in full width.
  return shift && key === 'tab' ? 'shift+tab' : key.normalize('NFKC');
}
