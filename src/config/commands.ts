// Every command of `rookery`, with what may follow it. `cli/main.ts` loads the file that runs each.
interface CommandRules {
  /** How many words may follow it. Without this, none. */
  operands?: number;
  /** Its words name a session. */
  session?: true;
  /** What follows `--` is one text, such as a prompt. */
  text?: true;
  /** What its first word may be. */
  choices?: readonly string[];
  /** Its flags are what it works on, so it takes those of every command. */
  everyFlag?: true;
  /** It helps to mend the settings, so a mistake in the config file or a missing folder doesn't stop it. */
  mends?: true;
}

const OF_SESSION = { operands: Infinity, session: true } as const;

const TABLE = {
  serve: {},
  inbox: {},
  list: {},
  status: {},
  next: {},
  go: OF_SESSION,
  why: OF_SESSION,
  show: OF_SESSION,
  diff: OF_SESSION,
  new: { operands: Infinity, text: true },
  send: { ...OF_SESSION, text: true },
  wait: OF_SESSION,
  restore: { operands: Infinity },
  search: { operands: Infinity },
  review: {},
  doctor: { mends: true },
  notify: {},
  open: {},
  stop: { mends: true },
  restart: {},
  config: { operands: 1, choices: ['add', 'remove'], everyFlag: true, mends: true },
  autostart: { operands: 1, choices: ['on', 'off'], mends: true },
  completion: { operands: Infinity, choices: ['bash', 'zsh', 'fish'], mends: true },
  install: {},
  uninstall: {},
} satisfies Record<string, CommandRules>;

export type CommandName = keyof typeof TABLE;
export const COMMANDS: Record<CommandName, CommandRules> = TABLE;
/** Those that are typed. `serve` is what `rookery` does by itself. */
export const COMMAND_NAMES = (Object.keys(TABLE) as CommandName[]).filter(
  (name) => name !== 'serve',
);
