// What Linux says of a process.
import { readFileSync } from 'node:fs';
import { test } from 'vitest';

export const onLinux = test.runIf(process.platform === 'linux');
export const MB = 2 ** 20;

const figure = (pid, file, name) =>
  Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/${file}`))[1]);

export const peakMemoryOf = (pid) => figure(pid, 'status', 'VmHWM') * 1024;
export const bytesReadBy = (pid) => figure(pid, 'io', 'rchar');
export const writesBy = (pid) => figure(pid, 'io', 'syscw');

/** The pid of a hub's history process. Never 0 for none: a signal to 0 goes to the whole test run. */
export function clerkOf({ child: { pid } }) {
  const clerk = Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'));
  if (!clerk) throw new Error('The hub has no history process');
  return clerk;
}
