// Gives a home's commands a small world of their own to run out of. This machine's limits stay as they are.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { UNSHARE } from '../../scripts/has-namespaces.js';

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
  return { run, enter, root: `/proc/${holder.pid}/root` };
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

/** Makes a folder a FUSE mount whose server never answers. Gives the way to unmount it. */
export async function hungMount(home, name) {
  const { enter, run } = await confine(home);
  const dir = home.path(name);
  const mount = 'mount -i -t fuse -o fd=3,rootmode=40000,user_id=0,group_id=0 hung "$0"';
  const script = `exec 3<>/dev/fuse && ${mount} && echo mounted && exec cat`;
  const server = home.spawn('nsenter', [...enter, 'sh', '-c', script, dir]);
  const said = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  expect(`${said}`).toBe('mounted\n');
  return async () => {
    server.stdin.end();
    await once(server, 'exit');
    run(['umount', '-l', dir]);
  };
}

/** Gives the home's commands an empty `/etc`, and the way to write a file there. */
export async function ownEtc(home) {
  const { run } = await confine(home);
  run(['mount', '-t', 'tmpfs', 'none', '/etc']);
  return (name, json) => {
    run(['mkdir', '-p', dirname(join('/etc', name))]);
    run(['tee', join('/etc', name)], JSON.stringify(json));
  };
}
