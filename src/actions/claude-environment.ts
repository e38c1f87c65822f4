import { resolve } from 'node:path';

/** Rookery may have been started from inside a session, and another must not pass for that one. */
const OF_ONE_SESSION =
  /^(CLAUDECODE|AI_AGENT|CLAUDE_(PID|JOB_DIR|PROJECT_DIR|BG_\w+|CODE_(ENTRYPOINT|SSE_PORT|(MESSAGING|CHILD)_\w+|\w*SESSION\w*)))$/;

/** Its profile, its pane, and settings that a hub for every session takes from the config file. */
const OF_ITS_SURROUNDINGS = /^(CLAUDE_CONFIG_DIR$|TMUX(_PANE)?$|ROOKERY_|PIGEONHOLES_)/;
const ALWAYS_KEPT = /^(PATH|HOME|USERPROFILE|ROOKERY_(HOME|LANG|NO_OPEN))$/i;

/** For a hub that a session starts. `ofProject` names the variables that its project sets. */
export function forgetSession(env: NodeJS.ProcessEnv, ofProject: string[]): void {
  for (const name of Object.keys(env)) {
    const isTied = OF_ONE_SESSION.test(name) || OF_ITS_SURROUNDINGS.test(name);
    if ((isTied || ofProject.includes(name)) && !ALWAYS_KEPT.test(name)) delete env[name];
  }
  // How a background session keeps its commands from opening one.
  if (env.BROWSER === 'true') delete env.BROWSER;
}

/** For a `claude` in the profile `configDir`, or else in the usual one. */
export function environmentFor(configDir: string | undefined, usualProfile: string) {
  const { CLAUDE_CONFIG_DIR: inherited, ...rest } = process.env;
  const kept = Object.entries(rest).filter(([name]) => !OF_ONE_SESSION.test(name));
  // Naming the usual folder makes Claude keep its login elsewhere, so that stays as the user has it.
  const namesUsual = inherited && resolve(inherited) === usualProfile;
  const named = configDir ?? (namesUsual ? inherited : undefined);
  return { ...Object.fromEntries(kept), ...(named && { CLAUDE_CONFIG_DIR: named }) };
}
