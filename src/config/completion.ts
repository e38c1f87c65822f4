// What may come next on a command line, from the tables of commands and flags. Each shell's script
// only asks for this, so none of them goes out of date.
import { COMMAND_NAMES, COMMANDS, type CommandName } from './commands.ts';
import { FLAG_NAMES, FLAGS, type Flag, isFlag, standsAlone } from './flags.ts';

/** Words, or else a kind of thing that the shell or the board has to list. */
export type Completion = string[] | 'folders' | 'files' | 'sessions' | 'restorable';

/** `before` has the whole words after `rookery`, and `current` the one being typed. */
export function complete(before: string[], current: string): Completion {
  if (before.includes('--')) return [];
  const takesValue = (word = '') => {
    const flag = word.slice(2);
    return word.startsWith('--') && isFlag(flag) && !standsAlone(flag) ? flag : undefined;
  };
  const [name, ...operands] = before.filter(
    (word, index) => !word.startsWith('-') && !takesValue(before[index - 1]),
  );
  const command = name === undefined ? 'serve' : COMMAND_NAMES.find((known) => known === name);
  if (!command) return [];

  const [, joined = ''] = /^--([\w-]+)=/.exec(current) ?? [];
  if (isFlag(joined)) return (FLAGS[joined].takes.choices ?? []).map((one) => `--${joined}=${one}`);
  const flags = FLAG_NAMES.filter((flag) => applies(flag, command)).map((flag) => `--${flag}`);
  // A flag that is being removed needs no value.
  if (current.startsWith('-')) return flags;
  const awaited = takesValue(before.at(-1));
  if (awaited) return valuesOf(awaited);

  const { choices, session } = COMMANDS[command];
  if (command === 'serve') return [...COMMAND_NAMES, 'help'];
  if (command === 'restore') return 'restorable';
  if (choices && operands.length === 0) return [...choices];
  return session ? 'sessions' : flags;
}

function applies(flag: Flag, command: CommandName): boolean {
  const { commands, once } = FLAGS[flag];
  return COMMANDS[command].everyFlag ? !once : (commands?.includes(command) ?? true);
}

function valuesOf(flag: Flag): Completion {
  const { choices = [], isPath, isProgram } = FLAGS[flag].takes;
  if (isProgram) return 'files';
  return isPath ? 'folders' : [...choices];
}
