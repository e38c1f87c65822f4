// The terminals that Rookery can go to, and which of them holds a process.
import { delimiter, dirname, isAbsolute } from 'node:path';
import type { Run } from '../run.ts';
import { editor } from './editor.ts';
import { type Lineage, OF_TERMINAL, pathOf, type System, variablesOf } from './lineage.ts';
import { ghostty, iTerm, macTerminal } from './mac.ts';
import { screen } from './screen.ts';
import type { Location, Terminal } from './terminal.ts';
import { tmux } from './tmux.ts';
import { zellij } from './zellij.ts';

/** For kitty, whose `--cwd` would read `$` in a folder's name. The folder and the command follow as arguments. */
const IN_FOLDER = ['/bin/sh', '-c', 'cd "$0" && exec "$@"'];

const shownIf = ({ ok }: { ok: boolean }) => (ok ? {} : undefined);

/** It answers only if its config has `allow_remote_control` and `listen_on`. */
async function askKitty({ run, variables: { KITTY_LISTEN_ON } }: Location, ...args: string[]) {
  return KITTY_LISTEN_ON
    ? shownIf(await run('kitty', ['@', '--to', KITTY_LISTEN_ON, ...args]))
    : undefined;
}

/** It finds its pane and its instance by `WEZTERM_PANE` and `WEZTERM_UNIX_SOCKET`. */
async function askWezTerm({ run, variables }: Location, ...args: string[]) {
  return variables.WEZTERM_PANE ? shownIf(await run('wezterm', ['cli', ...args])) : undefined;
}

export const MAC_TERMINAL: Terminal = {
  name: 'Terminal',
  program: /Terminal\.app/,
  ...macTerminal,
};

const TERMINALS: Terminal[] = [
  { name: 'tmux', program: /(^|\/)tmux\b[^/]*$|^tmux: /, multiplexer: 'TMUX', ...tmux },
  { name: 'Zellij', program: /zellij[^/]*$/, multiplexer: 'ZELLIJ', ...zellij },
  { name: 'screen', program: /(^|\/)screen(-[\d.]+)?$/i, multiplexer: 'STY', ...screen },
  {
    name: 'kitty',
    program: /kitty[^/]*$/,
    focus: (at) => askKitty(at, 'focus-window', `--match=id:${at.variables.KITTY_WINDOW_ID}`),
    open: (at, { name, cwd, words }) =>
      askKitty(at, 'launch', '--type=tab', `--tab-title=${name}`, ...IN_FOLDER, cwd, ...words),
    launch: ({ words }) => words,
  },
  {
    name: 'WezTerm',
    program: /wezterm/i,
    focus: (at) => askWezTerm(at, 'activate-pane', `--pane-id=${at.variables.WEZTERM_PANE}`),
    open: (at, { cwd, words }) => askWezTerm(at, 'spawn', '--cwd', cwd, '--', ...words),
  },
  {
    name: 'Ghostty',
    program: /ghostty/i,
    ...ghostty,
    launch: ({ cwd, words }) => [`--working-directory=${cwd}`, '-e', ...words],
  },
  { name: 'iTerm2', program: /iTerm/, ...iTerm },
  MAC_TERMINAL,
  {
    name: 'VS Code Insiders',
    program: /Code - Insiders|^code-insiders$/,
    ...editor('code-insiders', 'Code - Insiders'),
  },
  { name: 'VS Code', program: /Visual Studio Code|^code$/, ...editor('code', 'Code') },
  { name: 'VSCodium', program: /codium/i, ...editor('codium', 'VSCodium') },
  { name: 'Cursor', program: /Cursor\.app|^cursor$/, ...editor('cursor', 'Cursor') },
  { name: 'Windsurf', program: /windsurf/i, ...editor('windsurf', 'Windsurf') },
  { name: 'Alacritty', program: /alacritty/i, launch: ({ words }) => ['-e', ...words] },
  { name: 'Konsole', program: /konsole/, launch: ({ words }) => ['-e', ...words] },
  { name: 'xterm', program: /^xterm$/, launch: ({ words }) => ['-e', ...words] },
  {
    name: 'GNOME Terminal',
    program: /gnome-terminal/,
    open: async ({ run }, { cwd, words }) =>
      shownIf(await run('gnome-terminal', [`--working-directory=${cwd}`, '--', ...words])),
  },
  { name: 'SSH', program: /sshd/ },
];

/** Any other program that gives a process its tty, such as another editor. Its window can still be raised. */
const UNKNOWN: Terminal = { name: '', program: /^$/ };

/** The nearest ancestor that is in the table. */
export function terminalOf({ ancestors }: Lineage) {
  for (const host of ancestors.slice(1)) {
    const terminal = TERMINALS.find(({ program }) => program.test(host.program));
    if (terminal) return { terminal, host };
  }
  return undefined;
}

export async function locate(lineage: Lineage, system: System): Promise<Location | undefined> {
  const [own] = lineage.ancestors;
  const holder = lineage.tty && lineage.ancestors.find(({ tty }) => tty !== lineage.tty);
  const found = terminalOf(lineage) ?? (holder && { terminal: UNKNOWN, host: holder });
  if (!own || !found) return undefined;

  const variables = await variablesOf(own.pid, system);
  const env = Object.fromEntries([
    ...Object.entries(process.env).filter(([name]) => name === 'HOME' || !OF_TERMINAL.test(name)),
    ...Object.entries(variables).filter(([, value]) => value),
  ]);
  // A hub that started at login may have little on its PATH, not even the terminal's own commands.
  const folders = [process.env.PATH, variables.PATH, dirname(pathOf(found.host))].flatMap(
    (path) => path?.split(delimiter) ?? [],
  );
  env.PATH = [...new Set(folders.filter(isAbsolute))].join(delimiter);
  const run: Run = (program, args, options) => system.run(program, args, { env, ...options });
  return { ...system, ...lineage, ...found, variables, env, run };
}
