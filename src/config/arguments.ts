import { parseArgs } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import { misuse, type Remedy, SEE_HELP } from '../cli/problem.ts';
import { COMMAND_NAMES, COMMANDS, type CommandName } from './commands.ts';
import { FLAG_NAMES, FLAGS, type Flag, isFlag, standsAlone } from './flags.ts';
import { type PathContext, toggle } from './option-values.ts';
import { type Options, setOption } from './options.ts';

export interface Arguments {
  command: CommandName;
  operands: string[];
  /** The words after `--`, for a command that takes a text. */
  text?: string;
  flags: Options;
}

const SHORT: Record<string, string> = { h: 'help', v: 'version' };

const didYouMean = (args: string[]): Remedy => ({ lead: (words) => words.didYouMean, args });

/** A stray word may be a flag that lacks its dashes, or an optional value that lacks its `=`. */
function withStrayMended(args: string[], index: number, from: PathContext): string[] | undefined {
  const [before = '', stray = ''] = [args[index - 1], args[index]];
  const flag = before.slice(2);
  const isOptional =
    before.startsWith('--') && isFlag(flag) && standsAlone(flag) && FLAGS[flag].takes !== toggle;
  if (isOptional && accepts(flag, stray, from))
    return args.toSpliced(index - 1, 2, `${before}=${stray}`);
  return isFlag(stray) ? args.with(index, `--${stray}`) : undefined;
}

function accepts(flag: Flag, text: string, from: PathContext): boolean {
  try {
    setOption({}, flag, text, flag, from);
    return true;
  } catch {
    return false;
  }
}

export function parseArguments(args: string[], from: PathContext): Arguments {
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
  // A flag to remove needs no value, and may be misspelt in the file, so `config` reads those itself.
  const asksHelp = args.includes('--help') || args.includes('-h');
  if (positionals[0] === 'config' && positionals[1] === 'remove' && !asksHelp) {
    return { command: 'config', operands: args.slice(args.indexOf('remove')), flags: {} };
  }
  const without = (index: number, count = 1) => ({
    lead: (w: { withoutIt: string }) => w.withoutIt,
    args: args.toSpliced(index, count),
  });
  const respelled = (index: number, word: string, known: readonly string[]) => {
    const guess = closest(word, known);
    if (distance(word, guess) > 2 && !guess.startsWith(word)) return SEE_HELP;
    return didYouMean(args.with(index, (args[index] ?? '').replace(/^[^=]*/, guess)));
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
    if (FLAGS[flag].takes === toggle && inlineValue)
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

  const [name, ...rest] = positionals;
  if (name === 'help') return { command: 'serve', operands: [], flags: { ...flags, help: true } };
  const command = name === undefined ? 'serve' : COMMAND_NAMES.find((known) => known === name);
  if (!command) {
    const index = args.indexOf(`${name}`);
    const meant = withStrayMended(args, index, from);
    throw misuse(
      (words) => words.unknownCommand(`${name}`),
      meant ? didYouMean(meant) : respelled(index, `${name}`, COMMAND_NAMES),
    );
  }
  const { operands: most = 0, text: takesText, everyFlag } = COMMANDS[command];
  const dashes = tokens.find(({ kind }) => kind === 'option-terminator')?.index ?? args.length;
  const text = takesText ? args.slice(dashes + 1) : [];
  const operands = rest.slice(0, Math.max(0, rest.length - text.length));
  const stray = operands[most];
  if (stray !== undefined) {
    const index = args.lastIndexOf(stray);
    const meant = withStrayMended(args, index, from);
    throw misuse((words) => words.strayWord(stray), meant ? didYouMean(meant) : without(index));
  }
  for (const flag of everyFlag ? [] : FLAG_NAMES) {
    if (!flags[flag] || (FLAGS[flag].commands?.includes(command) ?? true)) continue;
    const typed = ['rookery', name].join(' ').trim();
    const index = args.findIndex((arg) => arg.split('=')[0] === `--${flag}`);
    const hasValue = !standsAlone(flag) && args[index] === `--${flag}`;
    throw misuse(
      (words) => words.notForCommand(`--${flag}`, typed),
      without(index, hasValue ? 2 : 1),
    );
  }
  return { command, operands, text: text.join(' ') || undefined, flags };
}
