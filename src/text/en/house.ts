// Words for the house view, and for the notification that long work has finished.
import { plural } from './plural.ts';

export const house = {
  help: 'Help!',
  helpMaybe: 'Help?',
  leaving: 'Leaving',
  subagents: (count: number) => plural(count, 'subagent'),
  matches: (count: number, total: number) => `${count} of ${plural(total, 'room')}.`,
  needYou: {
    above: (count: number) => `${plural(count, 'needs', 'need')} you above`,
    below: (count: number) => `${plural(count, 'needs', 'need')} you below`,
  },
  nobody: 'Nobody is home.',
  nobodyAdvice: 'Start a session anywhere, and a rook moves in.',
  noMatch: 'No running session matches.',
  noMatchAdvice: 'Clear the filter, or look in the list for sessions that have closed.',
  moveRoom: 'Move this room',
  noFurther: 'There is no room that way to change places with.',

  notifyFinished: 'And when work of over a minute finishes',
};

export type HouseWords = typeof house;
