import type { ChildProcess } from 'node:child_process';
import spawn from 'cross-spawn';
import type { ShellCommand } from '../core/shell.ts';
import { environmentFor } from './claude-environment.ts';
import { ps } from './ps.ts';

/** Nothing announces the change, so it is polled for. Off Linux each look runs `ps`. */
const LOOK_EVERY = process.platform === 'linux' ? 50 : 250;

/**
 * Runs `claude attach` or `claude --resume` on this terminal until the user comes back, and gives
 * its exit code or the system's. Ctrl+Z ends an attach, but `←` turns the same process into
 * `claude agents`, Claude's own list, so that is ended here.
 */
export function runClaude(command: ShellCommand, usualProfile: string, recall: AbortSignal) {
  const [, ...args] = command.words;
  const env = environmentFor(command.env?.CLAUDE_CONFIG_DIR, usualProfile);
  const child = spawn('claude', args, { cwd: command.cwd, env, stdio: 'inherit', signal: recall });
  const watch = setInterval(async () => {
    const line = child.pid ? await ps.readCommandLine(child.pid) : undefined;
    if (line?.endsWith(' agents') && !child.killed) child.kill();
  }, LOOK_EVERY);
  return endOf(child).finally(() => clearInterval(watch));
}

/** The same for a session on another machine, where Rookery's bridge does the above. */
export function runSsh({ words: [, ...args] }: ShellCommand, recall: AbortSignal) {
  const quietly = ['-o', 'BatchMode=yes', '-o', 'ConnectTimeout=10', '-o', 'LogLevel=error'];
  return endOf(spawn('ssh', [...quietly, ...args], { stdio: 'inherit', signal: recall }));
}

function endOf(child: ChildProcess) {
  return new Promise<number | string>((resolve) => {
    // When it is recalled, it has the terminal until it has exited.
    child.on('error', (error: NodeJS.ErrnoException) => child.killed || resolve(`${error.code}`));
    child.on('exit', (code, signal) => resolve(child.killed ? 0 : (code ?? `${signal}`)));
  });
}
