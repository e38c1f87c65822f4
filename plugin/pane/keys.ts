import type { KeyPress } from '../engine.ts';

/** The inbox's keys, plus some for surfaces that pass on only small letters. */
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
  peek: ['v'],
  answer: ['i'],
  cancelReply: ['I', 'c'],
  continueAll: ['C', 'e'],
  handOff: ['H'],
  stop: ['X'],
  delete: ['D'],
  pullRequest: ['o'],
  remote: ['w'],
  pin: ['t'],
  snooze: ['s'],
  wake: ['u'],
  settle: ['x'],
  read: ['m'],
  readAll: ['M'],
  rename: ['a'],
  link: ['P'],
  undo: ['U', 'b'],
  restore: ['B', 'r'],
  pair: ['N'],
  close: ['q'],
};

export type Command = keyof typeof KEYS;

const BINDINGS = Object.entries(KEYS) as [Command, string[]][];
const ALL = Object.values(KEYS).flat();

export const commandFor = (typed: string) => BINDINGS.find(([, keys]) => keys.includes(typed))?.[0];
export const keyOf = (command: Command) => KEYS[command][0];
export const startsSequence = (key: string) => ALL.some((each) => each.startsWith(`${key} `));

/** The keys that a button's hotkey can stand for, which are all that the desktop app passes on. */
export const HOTKEYS = [...'abcdefghijklmnopqrstuvwxyz123456789'];

export function nameOf({ key, ctrl, shift }: KeyPress): string {
  if (ctrl) return `ctrl+${key}`;
  // With a Japanese input method on, letters come in full width.
  return shift && key === 'tab' ? 'shift+tab' : key.normalize('NFKC');
}
