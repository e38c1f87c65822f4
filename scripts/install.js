import { spawn, spawnSync } from 'node:child_process';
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

/** The same for work that goes on beside other work, and may fail. Says whether it succeeded. */
export function attempt(program, args, cwd = root) {
  return new Promise((resolve) => {
    spawn(program, args, { cwd, stdio: ['ignore', 2, 2] })
      .on('error', (error) => {
        console.error(error.message);
        resolve(false);
      })
      .on('exit', (status) => resolve(status === 0));
  });
}

/** Whether the packages in a folder of this repository are as new as its lock file. */
export function isInstalled(folder) {
  const installedAt = writtenAt(join(root, folder, 'node_modules', '.package-lock.json'));
  return installedAt >= writtenAt(join(root, folder, 'package-lock.json'));
}

/** The program, arguments and folder of an `npm ci`, for `run` or `attempt`. */
export function npmCi(folder, ...flags) {
  const dir = join(root, folder);
  const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', ...flags];
  // Through npm's own script where it is known, because npm.cmd on Windows would need a shell.
  const npm = process.env.npm_execpath;
  return npm?.endsWith('npm-cli.js') ? [process.execPath, [npm, ...args], dir] : ['npm', args, dir];
}

export function install(folder, ...flags) {
  if (isInstalled(folder)) return;
  console.error(`Downloading npm packages into ${join(root, folder, 'node_modules')}`);
  run(...npmCi(folder, ...flags));
}
