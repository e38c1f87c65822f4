import { resolve } from 'node:path';
import type { ShellCommand } from '../../../core/shell.ts';

/** Variables that mark a session. Rookery may have inherited them, and a new session must not. */
const OF_ONE_SESSION =
  /^(CLAUDECODE|AI_AGENT|CLAUDE_(PID|JOB_DIR|PROJECT_DIR|BG_\w+|CODE_(ENTRYPOINT|SSE_PORT|(MESSAGING|CHILD)_\w+|\w*SESSION\w*)))$/;

/** Variables that belong to one session's terminal. A shared hub takes these from the config file. */
const OF_ITS_SURROUNDINGS = /^(CLAUDE_CONFIG_DIR$|TMUX(_PANE)?$|ROOKERY_|PIGEONHOLES_)/;
const ALWAYS_KEPT = /^(PATH|HOME|USERPROFILE|ROOKERY_(HOME|LANG|NO_OPEN))$/i;

/**
 * Clears what a hub inherits from the session that starts it. `ofProject` names the variables that its project
 * sets.
 */
export function forgetSession(env: NodeJS.ProcessEnv, ofProject: string[]): void {
  for (const name of Object.keys(env)) {
    const isTied = OF_ONE_SESSION.test(name) || OF_ITS_SURROUNDINGS.test(name);
    if ((isTied || ofProject.includes(name)) && !ALWAYS_KEPT.test(name)) delete env[name];
  }
  // How a background session keeps its commands from opening one.
  if (env.BROWSER === 'true') delete env.BROWSER;
}

/** `claude` with these arguments, in the profile whose folder is `dir`. */
export function claudeCommand(args: string[], dir: string, usualProfile: string): ShellCommand {
  // Naming the usual folder makes Claude keep its login elsewhere, so that stays as the user has it.
  const inherited = process.env.CLAUDE_CONFIG_DIR;
  const namesUsual = inherited && resolve(inherited) === usualProfile;
  const named = dir === usualProfile ? namesUsual && inherited : dir;
  return {
    words: ['claude', ...args],
    env: named ? { CLAUDE_CONFIG_DIR: named } : {},
    unset: `${OF_ONE_SESSION.source}|^CLAUDE_CONFIG_DIR$`,
  };
}
