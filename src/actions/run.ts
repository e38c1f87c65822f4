import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import { SECOND } from '../core/thresholds.ts';

export interface Outcome {
  ok: boolean;
  stdout: string;
  stderr: string;
  /** Its exit code, or why it has none: the system's code, such as `ENOENT` or `ETIMEDOUT`. */
  code: number | string;
}

interface Options {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  timeLimit?: number;
}

/** So that what one platform would run can be tested on another. */
export type Run = typeof run;

const TIME_LIMIT = 5 * SECOND;

const failure = (code = 'UNKNOWN'): Outcome => ({ ok: false, stdout: '', stderr: '', code });
const drain = async (stream: Readable | null) => (stream ? text(stream).catch(() => '') : '');

/** Runs a program with no shell and a time limit. A missing or failing one is an outcome too. */
export function run(program: string, args: string[], options: Options = {}): Promise<Outcome> {
  const { env, cwd, timeLimit = TIME_LIMIT } = options;
  return new Promise<Outcome>((resolve, reject) => {
    const stdio = ['ignore', 'pipe', 'pipe'] as const;
    const child = spawn(program, args, { env, cwd, stdio: [...stdio], windowsHide: true });
    const [stdout, stderr] = [drain(child.stdout), drain(child.stderr)];
    const fail = (error: { code?: string }) => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stdout?.destroy();
      child.stderr?.destroy();
      reject(error);
    };
    const timer = setTimeout(fail, timeLimit, { code: 'ETIMEDOUT' });
    child.on('error', fail).on('close', async (exitCode, signal) => {
      clearTimeout(timer);
      const code = exitCode ?? `${signal}`;
      resolve({ ok: code === 0, stdout: await stdout, stderr: await stderr, code });
    });
  }).catch((error) => failure(error.code));
}
