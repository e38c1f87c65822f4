// What a process uses, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** In seconds, over all its threads. The scheduler counts far more finely than `stat`'s ticks. */
export function cpuOf(pid) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10),
  );
  return nanoseconds.reduce((sum, each) => sum + each) / 1e9;
}

export function megabytesOf(pid, field = 'VmRSS') {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1] / 1024;
}

export const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];

/** In percent, over the same seconds for all. */
export async function sharesOfCore(pids, seconds) {
  const before = pids.map(cpuOf);
  await sleep(seconds * 1000);
  return pids.map((pid, index) => ((cpuOf(pid) - before[index]) / seconds) * 100);
}

/** Past a start's own work: the hub's look back, and the compiler's. */
export async function untilQuiet(pid) {
  while ((await sharesOfCore([pid], 1))[0] > 1);
}

/** In seconds, to a hundredth: all that this process's children had used when they ended. */
export function cpuOfEndedChildren() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}
