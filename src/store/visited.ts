// Where `rookery next` has been. Losing it only starts the walk again.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSmallFile } from './small-file.ts';
import { makePrivateFolder } from './state-folder.ts';

const pathIn = (stateDir: string) => join(stateDir, 'visited');

export function readVisited(stateDir: string): string[] {
  try {
    return readSmallFile(pathIn(stateDir)).toString().split('\n');
  } catch {
    return [];
  }
}

export function saveVisited(stateDir: string, visited: string[]): void {
  try {
    makePrivateFolder(stateDir);
    writeFileSync(pathIn(stateDir), visited.join('\n'), { mode: 0o600 });
  } catch {
    // A full disk is no reason to keep the user from their session.
  }
}
