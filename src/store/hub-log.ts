import { appendFileSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LARGEST = 1024 * 1024;

export const logPathIn = (stateDir: string) => join(stateDir, 'hub.log');

/** For appending, since the last hub's end is in it, and another may be running. */
export const openLog = (stateDir: string) => openSync(logPathIn(stateDir), 'a', 0o600);

/** A log that has grown too large loses its older half. */
export function addToLog(stateDir: string, text: string): void {
  const path = logPathIn(stateDir);
  try {
    appendFileSync(path, `${new Date().toISOString()} ${text}\n`, { mode: 0o600 });
    if (statSync(path).size <= LARGEST) return;
    const newer = readFileSync(path).subarray(-LARGEST / 2);
    writeFileSync(path, newer.subarray(newer.indexOf('\n') + 1));
  } catch {
    // On a full disk there is nowhere to say so.
  }
}
