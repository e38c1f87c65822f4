import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import { SECOND } from '../core/thresholds.ts';

export interface Outcome {
  ok: boolean;
  stdout: string;
}

/** So that what one platform would run can be tested on another. */
export type Run = typeof run;

const TIME_LIMIT = 5 * SECOND;

/** Runs a program with no shell and a time limit. A missing or failing one is an outcome too. */
export function run(
  program: string,
  args: string[],
  { env = process.env, timeLimit = TIME_LIMIT } = {},
): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = spawn(program, args, {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
    });
    const stdout = child.stdout ? text(child.stdout).catch(() => '') : Promise.resolve('');
    const fail = () => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stdout?.destroy();
      resolve({ ok: false, stdout: '' });
    };
    const timer = setTimeout(fail, timeLimit);
    child.on('error', fail).on('close', async (code) => {
      clearTimeout(timer);
      resolve({ ok: code === 0, stdout: await stdout });
    });
  });
}
