import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const writtenAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

/** Set-up speaks on stderr, so that `npm start -- list --json` can be piped. */
export function run(program, args, cwd = root) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: ['ignore', 2, 2] });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs `npm ci` in a folder of this repository, unless its packages are as new as its lock file. */
export function install(folder, ...flags) {
  const dir = join(root, folder);
  const installedAt = writtenAt(join(dir, 'node_modules', '.package-lock.json'));
  if (installedAt >= writtenAt(join(dir, 'package-lock.json'))) return;
  console.error(`Installing packages in ${dir}`);
  // pi-tui declares Node 22 and runs on 20, so npm's warning about that would only mislead.
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  const args = ['ci', '--ignore-scripts', '--include=dev', ...quiet, ...flags];
  // Through npm's own script where it is known, because npm.cmd on Windows would need a shell.
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run(process.execPath, [npm, ...args], dir);
  else run('npm', args, dir);
}
