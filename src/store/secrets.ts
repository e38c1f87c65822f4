// The values of the running hub's secret flags. They are apart from `hub.json`, which users read and quote.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

const pathIn = (stateDir: string) => join(stateDir, 'secrets.json');

export function readSecrets(stateDir: string): string[] {
  try {
    return v.parse(v.array(v.string()), JSON.parse(`${readSmallFile(pathIn(stateDir))}`));
  } catch {
    return [];
  }
}

export function writeSecrets(stateDir: string, secrets: string[]): void {
  if (secrets.length > 0) writePrivateFile(pathIn(stateDir), JSON.stringify(secrets));
  else rmSync(pathIn(stateDir), { force: true });
}
