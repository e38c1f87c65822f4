/** In the zone and language that Claude Code uses for `procStart`, so that the two compare. */
export async function listStartTimes(pids: number[]): Promise<Map<number, string> | undefined> {
  // Loaded only now, since Linux and Windows never get here.
  const { run } = await import('./run.ts');
  const env = { PATH: process.env.PATH, TZ: 'UTC', LC_ALL: 'C' };
  const { stdout } = await run('ps', ['-o', 'pid=', '-o', 'lstart=', '-p', pids.join()], { env });
  const rows = [...stdout.matchAll(/^\s*(\d+)\s+(.+)$/gm)];
  if (rows.length === 0) return undefined;
  return new Map(rows.map(([, pid, start = '']) => [Number(pid), start]));
}
