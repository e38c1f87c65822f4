// Every key. The listener, the help dialog and docs/keys.md are all made from this table.
import type { KeyWords } from '../../text/en/keys.ts';
import type { View } from '../state/choices.ts';

export type Command = keyof KeyWords['keyDoes'];

interface Binding {
  group: keyof KeyWords['keyGroup'];
  command: Command;
  /** Names as in `KeyboardEvent.key`. `g l` is one key after another; `Mod` is Ctrl or ⌘. */
  keys: string[];
  /** Labels for the help, where a summary reads better than every key. */
  caps?: string[];
  only?: View[];
  /** Holding the key down repeats it. No mark does, or one long press would settle a pile. */
  repeats?: true;
}

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

const SHIFTED = { keys: ARROWS.map((arrow) => `Shift+${arrow}`), caps: ['Shift+←↑↓→'] };
/** The review shows no session to act on, and its charts need the arrows, Enter and Space. */
const BOARDS: View[] = ['list', 'canvas', 'house'];

const inGroup = (group: Binding['group'], bindings: Omit<Binding, 'group'>[]) =>
  bindings.map((one): Binding => ({ group, only: group === 'page' ? undefined : BOARDS, ...one }));

export const BINDINGS = [
  ...inGroup('moving', [
    { command: 'step', keys: ['j', 'k'], repeats: true },
    {
      command: 'stepRows',
      keys: ['ArrowDown', 'ArrowUp'],
      caps: ['↓', '↑'],
      only: ['list'],
      repeats: true,
    },
    { command: 'stepAcross', keys: ARROWS, caps: ['←↑↓→'], only: ['canvas'], repeats: true },
    { command: 'stepRooms', keys: ARROWS, caps: ['←↑↓→'], only: ['house'], repeats: true },
    { command: 'pile', keys: [...'123456'], caps: ['1–6'] },
    { command: 'filter', keys: ['/'] },
    { command: 'stepMatch', keys: [']', '['], only: ['list'] },
  ]),
  ...inGroup('session', [
    { command: 'open', keys: ['Enter', 'o'] },
    { command: 'details', keys: ['Space'] },
    { command: 'peek', keys: ['p'] },
    { command: 'changes', keys: ['d'] },
    { command: 'answer', keys: ['i'] },
    { command: 'cancelReply', keys: ['I'] },
    { command: 'continueAll', keys: ['C'] },
    { command: 'handOff', keys: ['h'] },
  ]),
  ...inGroup('marks', [
    { command: 'pin', keys: ['t'] },
    { command: 'snooze', keys: ['s'] },
    { command: 'wake', keys: ['u'] },
    { command: 'settle', keys: ['e'] },
    { command: 'read', keys: ['m'] },
    { command: 'readAll', keys: ['M'] },
    { command: 'rename', keys: ['r'] },
    { command: 'undo', keys: ['Mod+Z'] },
  ]),
  ...inGroup('archiving', [
    { command: 'pick', keys: ['x'], only: ['list'] },
    { command: 'pickSuggested', keys: ['a'], only: ['list'] },
    { command: 'archive', keys: ['c'], only: ['list'] },
  ]),
  ...inGroup('canvas', [
    { command: 'zoom', keys: ['+', '=', '-'], caps: ['+', '−'], only: ['canvas'], repeats: true },
    { command: 'actualSize', keys: ['0'], only: ['canvas'] },
    { command: 'fit', keys: ['f'], only: ['canvas'] },
    { command: 'moveSheet', ...SHIFTED, only: ['canvas'], repeats: true },
  ]),
  ...inGroup('house', [{ command: 'moveRoom', ...SHIFTED, only: ['house'] }]),
  ...inGroup('page', [
    { command: 'create', keys: ['n'] },
    { command: 'restore', keys: ['B'] },
    { command: 'pair', keys: ['N'] },
    { command: 'switchView', keys: ['v'] },
    { command: 'goTo', keys: ['g l', 'g c'] },
    { command: 'goToHouse', keys: ['g h'] },
    { command: 'goToReview', keys: ['g r'] },
    { command: 'overview', keys: ['z'] },
    { command: 'help', keys: ['?'] },
    { command: 'escape', keys: ['Escape'], caps: ['Esc'], only: BOARDS },
  ]),
];

export const GROUPS = [...new Set(BINDINGS.map(({ group }) => group))];

export const bindingsIn = (view: View) =>
  BINDINGS.filter(({ only }) => only?.includes(view) ?? true);

export const hotkeyOf = (id: string) => BINDINGS.find(({ command }) => command === id)?.keys[0];

export const capsOf = ({ keys, caps = keys }: Binding, modifier: string) =>
  caps.map((cap) => cap.replace('Mod', modifier));
