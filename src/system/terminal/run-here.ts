// Running a session's command on this process's own terminal.
import type { ShellCommand } from '../../core/shell.ts';
import { launch } from '../launch.ts';
import { ps } from '../ps.ts';

/** Nothing announces that a program has become another, so it is polled for. Off Linux each look runs `ps`. */
const LOOK_EVERY = process.platform === 'linux' ? 50 : 250;
/** ssh may ask nothing on a terminal that the inbox is about to take back. */
const QUIET_SSH = ['-o', 'BatchMode=yes', '-o', 'ConnectTimeout=10', '-o', 'LogLevel=error'];

export function environmentOf({ env, unset }: ShellCommand): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !unset || !new RegExp(unset).test(name),
  );
  return { ...Object.fromEntries(kept), ...env };
}

/** Runs it until the user comes back or `recall` ends it, and gives its exit code or the system's. */
export function runHere(command: ShellCommand, recall?: AbortSignal): Promise<number | string> {
  const {
    words: [program = '', ...args],
    cwd,
    leavesAs,
  } = command;
  const options = { cwd, env: environmentOf(command), stdio: 'inherit', signal: recall } as const;
  const child = launch(program, program === 'ssh' ? [...QUIET_SSH, ...args] : args, options);
  const look = async () => {
    const line = child.pid ? await ps.readCommandLine(child.pid) : undefined;
    if (line?.endsWith(` ${leavesAs}`) && !child.killed) child.kill();
  };
  const watch = leavesAs ? setInterval(look, LOOK_EVERY) : undefined;
  return new Promise<number | string>((resolve) => {
    // A child that was recalled keeps the terminal until it has exited, so its error is not the end.
    child.on('error', (error: NodeJS.ErrnoException) => child.killed || resolve(`${error.code}`));
    child.on('exit', (code, signal) => resolve(child.killed ? 0 : (code ?? `${signal}`)));
  }).finally(() => clearInterval(watch));
}
