// Gives a home's commands a small world of their own to run out of. This machine's limits stay as they are.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const UNSHARE = ['--user', '--map-root-user', '--mount'];
const trial = spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'none', '/mnt']);

export const inNamespaces = test.runIf(trial.status === 0);

/** From now on the home's commands run in new namespaces. Gives the way to run any other there. */
async function confine(home) {
  const holder = home.spawn('unshare', [...UNSHARE, 'sh', '-c', 'echo; exec cat']);
  await once(holder.stdout, 'data');
  const enter = [`--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  home.launcher = ['nsenter', ...enter];
  const run = (command, input) => {
    const { status, stderr } = spawnSync('nsenter', [...enter, ...command], { input });
    expect([status, `${stderr}`]).toEqual([0, '']);
  };
  return { run, root: `/proc/${holder.pid}/root` };
}

/** Puts the state folder on a disk of its own. `path` reaches it from outside. */
export async function smallDisk(home) {
  const { run, root } = await confine(home);
  mkdirSync(home.path('state'));
  run(['mount', '-t', 'tmpfs', '-o', 'size=4m', 'none', home.path('state')]);
  const path = (...names) => join(root, home.path('state', ...names));
  return {
    path,
    fill: () =>
      expect(() => appendFileSync(path('filler'), Buffer.alloc(5 * 2 ** 20))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(path('filler')),
  };
}

/** Gives the function that sets one of the limits in `/proc/sys/user`, for the namespace alone. */
export async function ownLimits(home) {
  const { run } = await confine(home);
  return (name, most) => run(['tee', `/proc/sys/user/${name}`], `${most}`);
}

/** Even root is then bound by a file's mode. */
export function withoutPrivilege(home) {
  home.launcher = ['unshare', '--user'];
}
