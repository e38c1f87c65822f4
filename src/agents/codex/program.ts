import type { ShellCommand } from '../../core/shell.ts';

/** Variables that mark one of Codex's commands. Rookery may have inherited them, and a new session must not. */
const OF_ONE_SESSION = '^CODEX_(THREAD_ID|SESSION_ID|SANDBOX\\w*|CI|HOME)$';

/** The `threadSource` of a thread that Rookery starts. Its `originator` is the daemon's first client. */
export const STARTED_HERE = 'rookery';

export interface Home {
  dir: string;
  /** Whether `codex` uses it without being told. */
  isUsual: boolean;
}

export const codexCommand = (args: string[], { dir, isUsual }: Home): ShellCommand => ({
  words: ['codex', ...args],
  env: isUsual ? {} : { CODEX_HOME: dir },
  unset: OF_ONE_SESSION,
});
