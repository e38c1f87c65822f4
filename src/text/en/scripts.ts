// Words of `new`, `send` and `wait`.
import { plural } from './plural.ts';

export const scripts = {
  needsText: 'There is no text. Put it after --, or - there to read the standard input.',
  longText: (most: number) =>
    `The text is over ${most.toLocaleString('en')} characters. Put it in a file, and name the file.`,
  answersOff: 'Nothing was sent, because answers are off.',
  toTurnOn: 'To let every program that runs as you prompt and answer your sessions:',
  stillWorking: (title: string, seconds: number) =>
    `Timed out: “${title}” has not stopped working after ${plural(seconds, 'second')}.`,
  gone: (title: string) => `“${title}” has left the board.`,
  badSeconds: (name: string, text: string) => `${name} takes a number of seconds, not “${text}”.`,
  badChoice: (name: string, text: string, known: string) =>
    `${name} takes ${known}; not “${text}”.`,
};

export type ScriptWords = typeof scripts;
