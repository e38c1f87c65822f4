// Debian's packages for the tests: installed where that is allowed, or only unpacked.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './find-program.js';
import { attempt } from './install.js';

const isRoot = process.getuid?.() === 0;

export const hasApt = Boolean(findProgram('apt-get'));
/** A `sudo` that needs no password is not consent to use it. */
export const mayInstall = hasApt && (isRoot || process.env.TESTS_MAY_SUDO === '1');

export function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

export const updateLists = () => aptAsRoot('update');

export const installPackages = (packages) =>
  aptAsRoot('install', '-y', '--no-install-recommends', '--no-remove', ...packages);

/** Puts packages in a folder, with the libraries that they lack here. It needs no root. */
export async function unpackPackages(packages, dir) {
  const simulation = ['--simulate', 'install', '--no-install-recommends', ...packages];
  const plan = spawnSync('apt-get', simulation, { encoding: 'utf8' }).stdout;
  const libraries = [...plan.matchAll(/^Inst (lib\S+)/gm)].map(([, name]) => name);
  mkdirSync(dir, { recursive: true });
  const names = new Set([...packages, ...libraries]);
  if (!(await attempt('apt-get', ['-qq', 'download', ...names], dir))) return;
  for (const name of readdirSync(dir).filter((each) => each.endsWith('.deb'))) {
    await attempt('dpkg-deb', ['--extract', name, '.'], dir);
    rmSync(join(dir, name));
  }
}

/** Never asks for a password. Left to itself, Ubuntu's needrestart would restart the user's services. */
function aptAsRoot(...args) {
  const settings = ['DEBIAN_FRONTEND=noninteractive', 'NEEDRESTART_SUSPEND=1'];
  const [program, ...rest] = [...(isRoot ? [] : ['sudo', '-n']), 'env', ...settings, 'apt-get'];
  return attempt(program, [...rest, '-qq', ...args]);
}
