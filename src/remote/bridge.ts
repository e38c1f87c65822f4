// What is run on another machine, and what it says first. Other releases depend on both: only add.

import type { Trouble } from '../core/session/session.ts';
import type { ShellCommand } from '../core/shell.ts';

export const PROTOCOL = 1;
/** Once this line is out, standard input and output carry the API, as HTTP/2. */
export const GREETING = `rookery-bridge ${PROTOCOL}\n`;
/** A shell's start-up files may print anything before it. */
export const ANY_GREETING = /rookery-bridge (\d{1,6})\n/;
/** The bridge is there, and has said on standard error why it can't serve. */
export const BRIDGE_FAILED = 3;

const SSH_FAILED = 255;
const NO_SUCH_COMMAND = 2;

const STATE_FOLDERS = [
  '"$ROOKERY_HOME"',
  '"$XDG_STATE_HOME/rookery"',
  '"$HOME/.local/state/rookery"',
  '"$HOME/Library/Application Support/rookery"',
];

/**
 * Lines for the far shell, whichever that is, in the order they are tried. A shell that ssh starts
 * for a command lacks the PATH of nvm and the like, and the plugin's copy is on no PATH at all.
 * Plain words and one pair of single quotes, with no `!` or `\`, are all that every shell reads alike.
 */
const WAYS = {
  path: (words: string[]) => ['rookery', ...words].join(' '),
  login: (words: string[]) =>
    `sh -c 'c="rookery ${words.join(' ')}"; case $SHELL in ` +
    // csh takes `-l` only as its sole argument, and nushell takes no flags run together.
    '*csh) exec "$SHELL" -i -c "if (-r ~/.login) source ~/.login; $c";; ' +
    `*) exec "$SHELL" -l -i -c "$c";; esac'`,
  plugin: (words: string[]) =>
    `sh -c 'for d in ${STATE_FOLDERS.join(' ')}; do [ -n "$d" ] && [ -f "$d/plugin/node-path" ] && ` +
    `exec "$(cat "$d/plugin/node-path")" "$d/plugin/dist/rookery.js" ${words.join(' ')}; done; exit 127'`,
};
export type Way = keyof typeof WAYS;
export const ALL_WAYS = Object.keys(WAYS) as Way[];

export const isPlainId = (id: string) => /^\w[\w.-]{0,127}$/.test(id);

export function bridgeLine(way: Way, ...words: string[]): string {
  // They reach a shell unquoted.
  if (!words.every(isPlainId)) throw new RangeError(`Not plain words: ${words.join(' ')}`);
  return WAYS[way](['bridge', `${PROTOCOL}`, ...words]);
}

/** ssh takes no command for a host whose config names one. */
export function onTerminalOf(host: string, line: string): ShellCommand {
  return { words: ['ssh', '-t', '-o', 'RemoteCommand=none', host, line] };
}

/** Why ssh ended before any greeting. `code` is its exit code, or the system's. */
export function troubleOf(code: number | string, said: string): Trouble {
  if (code === 'ENOENT') return 'no-ssh';
  if (code === BRIDGE_FAILED) return 'hub-failed';
  if (code === NO_SUCH_COMMAND && said.includes('bridge')) return 'older';
  if (typeof code === 'number' && code !== SSH_FAILED) return 'missing';
  if (/Host key verification failed/.test(said)) return 'host-key';
  return /Permission denied \(|Too many authentication/.test(said) ? 'refused' : 'unreachable';
}
