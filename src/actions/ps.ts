import { readFileSync } from 'node:fs';

export const ps = { listStartTimes, readCommandLine };

/** Loaded on demand, since Linux never needs it. */
const load = () => import('./run.ts');

/** In the zone and language that Claude Code uses for `procStart`, so that the two compare. */
async function listStartTimes(pids: number[]): Promise<Map<number, string> | undefined> {
  const { run } = await load();
  const env = { PATH: process.env.PATH, TZ: 'UTC', LC_ALL: 'C' };
  const { stdout } = await run('ps', ['-o', 'pid=', '-o', 'lstart=', '-p', pids.join()], { env });
  const rows = [...stdout.matchAll(/^\s*(\d+)\s+(.+)$/gm)];
  if (rows.length === 0) return undefined;
  return new Map(rows.map(([, pid, start = '']) => [Number(pid), start]));
}

/** Its words, with spaces between them. Undefined on Windows, where asking takes a second. */
async function readCommandLine(pid: number): Promise<string | undefined> {
  if (process.platform === 'win32') return undefined;
  if (process.platform !== 'linux') {
    const { run } = await load();
    return (await run('ps', ['-ww', '-o', 'args=', '-p', `${pid}`])).stdout.trim();
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
  } catch {
    return undefined;
  }
}
