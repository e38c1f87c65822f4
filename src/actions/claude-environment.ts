import { resolve } from 'node:path';

/** Rookery may have been started from inside a session, and another must not pass for that one. */
const OF_ONE_SESSION =
  /^(CLAUDECODE|CLAUDE_(PID|JOB_DIR|PROJECT_DIR|CODE_(ENTRYPOINT|SSE_PORT|\w*SESSION\w*)))$/;

/** For a `claude` in the profile `configDir`, or else in the usual one. */
export function environmentFor(configDir: string | undefined, usualProfile: string) {
  const { CLAUDE_CONFIG_DIR: inherited, ...rest } = process.env;
  const kept = Object.entries(rest).filter(([name]) => !OF_ONE_SESSION.test(name));
  // Naming the usual folder makes Claude keep its login elsewhere, so that stays as the user has it.
  const namesUsual = inherited && resolve(inherited) === usualProfile;
  const named = configDir ?? (namesUsual ? inherited : undefined);
  return { ...Object.fromEntries(kept), ...(named && { CLAUDE_CONFIG_DIR: named }) };
}
