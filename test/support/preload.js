// The limits of namespaces.js, for a machine that allows no namespaces, as most containers don't.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasCompiler } from '../../scripts/find-program.js';
import { leaveOutFor } from './leave-out.js';

const PAGE = 4096;
const SOURCE = fileURLToPath(new URL('limits.c', import.meta.url));

/** From now on the home's commands run with limits.c, and these settings for it. */
function preload(home, ...settings) {
  if (!hasCompiler()) leaveOutFor('cc');
  // Not in the home, since LD_PRELOAD has no way to hold a space.
  const dir = mkdtempSync(join(tmpdir(), 'rk-limits-'));
  home.beforeRemoval(async () => rmSync(dir, { recursive: true }));
  const library = join(dir, 'limits.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, SOURCE, '-ldl']);
  home.launcher = ['env', `LD_PRELOAD=${library}`, ...settings];
}

export async function smallDisk(home) {
  const size = 4 * 2 ** 20;
  const path = (...names) => home.path('state', ...names);
  mkdirSync(path());
  preload(home, `SMALL_DISK=${path()}`, `DISK_SIZE=${size}`);
  const used = () =>
    readdirSync(path(), { recursive: true })
      .map((name) => statSync(path(name), { throwIfNoEntry: false }))
      .reduce((sum, file) => sum + (file?.isFile() ? Math.ceil(file.size / PAGE) * PAGE : 0), 0);
  return {
    path,
    fill: () => writeFileSync(path('filler'), Buffer.alloc(size - used())),
    makeRoom: () => rmSync(path('filler')),
  };
}

export async function ownLimits(home) {
  preload(home, `USER_LIMITS=${home.path('limits')}`);
  return (name, most) => home.write(`limits/${name}`, `${most}`);
}

export const withoutPrivilege = (home) => preload(home, 'NO_PRIVILEGE=1');

export async function hungMount(home, name) {
  const dir = home.path(name);
  const line = `hung ${dir.replaceAll(' ', '\\040')} fuse rw 0 0\n`;
  const table = home.write('system/proc/self/mounts', line);
  preload(home, `STAND_INS=${home.path('system')}`, `HUNG_MOUNT=${dir}`);
  return async () => rmSync(table);
}

export async function ownEtc(home) {
  preload(home, `STAND_INS=${home.path('system')}`);
  return (name, json) => home.write(join('system/etc', name), json);
}
