import { readFileSync, readlinkSync } from 'node:fs';

export const ps = { listRunning, readCommandLine, readOpenFiles };

/** Loaded on demand, since Linux never needs it. */
const load = () => import('./run.ts');

/** In the zone and language that Claude Code uses for `procStart`, so that the two compare. */
async function listRunning(pids: number[]) {
  const { run } = await load();
  const env = { PATH: process.env.PATH, TZ: 'UTC', LC_ALL: 'C' };
  const { stdout } = await run(
    'ps',
    ['-o', 'pid=', '-o', 'state=', '-o', 'lstart=', '-p', pids.join()],
    { env },
  );
  const rows = [...stdout.matchAll(/^\s*(\d+)\s+(\S)\S*\s+(.+)$/gm)];
  if (rows.length === 0) return undefined;
  return new Map(
    rows.map(([, pid, state, start = '']) => [Number(pid), { start, isStopped: state === 'T' }]),
  );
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

/** Its working folder and its standard output, as paths. Nothing on Windows, which doesn't tell. */
async function readOpenFiles(pid: number): Promise<{ cwd?: string; stdout?: string }> {
  if (process.platform === 'win32') return {};
  if (process.platform !== 'linux') {
    const { run } = await load();
    const { stdout } = await run('lsof', ['-b', '-a', '-p', `${pid}`, '-d', 'cwd,1', '-F', 'fn']);
    return { cwd: /^fcwd\nn(.+)/m.exec(stdout)?.[1], stdout: /^f1\nn(.+)/m.exec(stdout)?.[1] };
  }
  try {
    return { cwd: readlinkSync(`/proc/${pid}/cwd`), stdout: readlinkSync(`/proc/${pid}/fd/1`) };
  } catch {
    return {};
  }
}
