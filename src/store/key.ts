import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

export function readKey(stateDir: string, name = 'key'): string | undefined {
  const path = join(stateDir, name);
  const key = existsSync(path) ? `${readSmallFile(path)}`.trim() : '';
  return /^[\w-]{32,}$/.test(key) ? key : undefined;
}

export function writeKey(stateDir: string, key: string, name = 'key'): void {
  writePrivateFile(join(stateDir, name), `${key}\n`);
}

export const removeKey = (stateDir: string, name: string) =>
  rmSync(join(stateDir, name), { force: true });
