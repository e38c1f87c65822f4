import { execFile } from 'node:child_process';

export interface Outcome {
  ok: boolean;
  stdout: string;
}

/** Runs a program with no shell and a time limit. A missing or failing one is an outcome too. */
export function run(program: string, args: string[], env = process.env): Promise<Outcome> {
  const options = { env, timeout: 5000, killSignal: 'SIGKILL', windowsHide: true } as const;
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout) => resolve({ ok: !error, stdout }));
  });
}
