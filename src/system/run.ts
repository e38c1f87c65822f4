import { SECOND } from '../core/thresholds.ts';
import { launch } from './launch.ts';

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
  /** It is ended, with the code `ENOBUFS`, once it has printed more than this. */
  mostBytes?: number;
}

/** So that what one platform would run can be tested on another. */
export type Run = typeof run;

const TIME_LIMIT = 5 * SECOND;

const failure = (code = 'UNKNOWN'): Outcome => ({ ok: false, stdout: '', stderr: '', code });
const textOf = (chunks: Buffer[] = []) => new TextDecoder().decode(Buffer.concat(chunks));

/** Runs a program with no shell and a time limit. A missing or failing one is an outcome too. */
export function run(program: string, args: string[], options: Options = {}): Promise<Outcome> {
  const { env, cwd, timeLimit = TIME_LIMIT, mostBytes = Infinity } = options;
  return new Promise<Outcome>((resolve, reject) => {
    const stdio = ['ignore', 'pipe', 'pipe'] as const;
    const child = launch(program, args, { env, cwd, stdio: [...stdio], windowsHide: true });
    const fail = (error: { code?: string }) => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stdout?.destroy();
      child.stderr?.destroy();
      reject(error);
    };
    const timer = setTimeout(fail, timeLimit, { code: 'ETIMEDOUT' });
    let room = mostBytes;
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      stream?.on('error', fail).on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        room -= chunk.length;
        if (room < 0) fail({ code: 'ENOBUFS' });
      });
      return chunks;
    });
    child.on('error', fail).on('close', (exitCode, signal) => {
      clearTimeout(timer);
      const code = exitCode ?? `${signal}`;
      resolve({ ok: code === 0, stdout: textOf(stdout), stderr: textOf(stderr), code });
    });
  }).catch((error) => failure(error.code));
}
