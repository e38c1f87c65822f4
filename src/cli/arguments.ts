import { parseArgs } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import type { Bearings } from './option-values.ts';
import { FLAG_NAMES, FLAGS, isFlag, type Options, setOption, standsAlone } from './options.ts';
import { PHONE_FLAGS } from './phone-settings.ts';
import { misuse, SEE_HELP } from './problem.ts';

export const COMMANDS = [
  'inbox',
  'list',
  'status',
  'next',
  'why',
  'review',
  'doctor',
  'open',
  'stop',
  'restart',
  'install',
  'uninstall',
] as const;
export type CommandName = (typeof COMMANDS)[number] | 'serve';

const START_A_HUB: CommandName[] = ['serve', 'inbox', 'open', 'restart'];

/** Flags that only some commands take. The rest are settings, which every command checks. */
const ONLY_FOR: Partial<Record<keyof Options, CommandName[]>> = {
  json: ['list', 'review'],
  csv: ['review'],
  days: ['review'],
  all: ['list'],
  'new-key': ['serve', 'restart'],
  ...Object.fromEntries(
    ['reap', 'allow-answers', ...PHONE_FLAGS].map((flag) => [flag, START_A_HUB]),
  ),
  remote: [...START_A_HUB, 'stop', 'list', 'status', 'next', 'why'],
  force: ['install'],
  demo: ['serve', 'inbox', 'list', 'status', 'next', 'why', 'review'],
};

export interface Arguments {
  command: CommandName;
  operands: string[];
  flags: Options;
}

const SHORT: Record<string, string> = { h: 'help', v: 'version' };

export function parseArguments(args: string[], from: Bearings): Arguments {
  const types = FLAG_NAMES.map((flag) => [
    flag,
    { type: standsAlone(flag) ? 'boolean' : 'string' },
  ]);
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const without = (index: number, count = 1) => ({
    lead: (w: { withoutIt: string }) => w.withoutIt,
    args: args.toSpliced(index, count),
  });
  const respelled = (index: number, word: string, known: readonly string[]) => {
    const guess = closest(word, known);
    if (distance(word, guess) > 2 && !guess.startsWith(word)) return SEE_HELP;
    const fixed = args.with(index, (args[index] ?? '').replace(/^[^=]*/, guess));
    return { lead: (words: { didYouMean: string }) => words.didYouMean, args: fixed };
  };

  const flags: Options = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, index, value, inlineValue } = token;
    const typed = args[index]?.split('=')[0] ?? rawName;
    const flag = typed === `-${token.name}` ? (SHORT[token.name] ?? '') : token.name;
    if (!isFlag(flag)) {
      const known = FLAG_NAMES.map((name) => `--${name}`);
      throw misuse((words) => words.unknownFlag(typed), respelled(index, typed, known));
    }
    if (FLAGS[flag].kind === 'switch' && inlineValue)
      throw misuse((words) => words.takesNoValue(rawName));
    // In `--port --demo` the second word is the next flag, not a port.
    setOption(
      flags,
      flag,
      !inlineValue && value?.startsWith('--') ? undefined : value,
      rawName,
      from,
    );
  }

  const [name, ...operands] = positionals;
  if (name === 'help') return { command: 'serve', operands: [], flags: { ...flags, help: true } };
  const command = name === undefined ? 'serve' : COMMANDS.find((known) => known === name);
  if (!command) {
    throw misuse(
      (words) => words.unknownCommand(`${name}`),
      respelled(args.indexOf(`${name}`), `${name}`, COMMANDS),
    );
  }
  const stray = operands[command === 'why' ? 1 : 0];
  if (stray !== undefined)
    throw misuse((words) => words.strayWord(stray), without(args.lastIndexOf(stray)));
  for (const flag of FLAG_NAMES) {
    if (!flags[flag] || (ONLY_FOR[flag]?.includes(command) ?? true)) continue;
    const typed = ['rookery', name].join(' ').trim();
    const index = args.findIndex((arg) => arg.split('=')[0] === `--${flag}`);
    const hasValue = !standsAlone(flag) && args[index] === `--${flag}`;
    throw misuse(
      (words) => words.notForCommand(`--${flag}`, typed),
      without(index, hasValue ? 2 : 1),
    );
  }
  return { command, operands, flags };
}
