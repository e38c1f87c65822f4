import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from './state-folder.ts';

export function readKey(stateDir: string): string | undefined {
  const path = join(stateDir, 'key');
  const key = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  return /^[\w-]{32,}$/.test(key) ? key : undefined;
}

export function writeKey(stateDir: string, key: string): void {
  writePrivateFile(join(stateDir, 'key'), `${key}\n`);
}
