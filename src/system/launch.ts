// Programs come from PATH alone. Windows, and an entry such as `.` in PATH anywhere, would first
// look in the working folder, which may be any repository that the user has cloned.
import type { SpawnOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import spawn from 'cross-spawn';

const IS_WINDOWS = process.platform === 'win32';

/** A copy of Windows' environment keeps its spelling, which is usually `Path`. */
const variable = (env: NodeJS.ProcessEnv, name: string) =>
  env[Object.keys(env).find((key) => (IS_WINDOWS ? key.toUpperCase() : key) === name) ?? name];

/** The whole path of a program. `which` and `where` won't do, since both look in the working folder. */
export function findProgram(name: string, env = process.env): string | undefined {
  if (isAbsolute(name)) return name;
  const folders = (variable(env, 'PATH') ?? '/usr/bin:/bin')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter(isAbsolute);
  const endings = IS_WINDOWS ? (variable(env, 'PATHEXT') ?? '.COM;.EXE;.BAT;.CMD') : '';
  const names = (endings.match(/[^;]+/g) ?? ['']).map((ending) => name + ending.toLowerCase());
  return folders.flatMap((folder) => names.map((one) => join(folder, one))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Like `spawn`, with no shell. A program that is not on PATH fails with `ENOENT`. */
export function launch(name: string, args: string[], options: SpawnOptions = {}) {
  const { env = process.env } = options;
  // A whole path that names nothing fails as any missing program does, and starts no search.
  const program = findProgram(name, env) ?? `${process.execPath}.missing.exe`;
  // cmd.exe has the same habit, and npm's `claude.cmd` has it look for `node`.
  const strict = IS_WINDOWS ? { ...env, NoDefaultCurrentDirectoryInExePath: '1' } : env;
  return spawn(program, args, { ...options, env: strict, argv0: IS_WINDOWS ? undefined : name });
}
