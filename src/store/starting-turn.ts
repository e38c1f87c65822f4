import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../core/thresholds.ts';
import { makePrivateFolder } from './state-folder.ts';

const ABANDONED_AFTER = 30 * SECOND;

/**
 * Lets one of many sessions that start together start the hub, and gives it the way to end its turn.
 * This only saves the others a process each: what keeps a second hub out is the lock.
 */
export function takeStartingTurn(stateDir: string): (() => void) | undefined {
  const path = join(stateDir, 'starting');
  const end = () => rmSync(path, { recursive: true, force: true });
  makePrivateFolder(stateDir);
  const takenAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (takenAt && Math.abs(Date.now() - takenAt) > ABANDONED_AFTER) end();
  try {
    mkdirSync(path);
    return end;
  } catch {
    return undefined;
  }
}
