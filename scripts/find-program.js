import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on PATH, if it is there. */
export function findProgram(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((dir) => join(dir, file))
    .find(isFile);
}

/** On Linux, a C compiler with the headers that it needs. */
export const hasCompiler = () => Boolean(findProgram('cc')) && existsSync('/usr/include/stdio.h');

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
