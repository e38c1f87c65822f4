import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { loadSqlite } from './sqlite.ts';

const BUSY = 5;
/** Long enough for a hub that is stopping to have gone. */
const PATIENCE = 1000;

/**
 * Makes this process the state folder's one hub, and gives the way to stop being it. Nothing if
 * another is. The system lets go of the lock however a process ends, and Node has no other way to one.
 */
export function lockHub(stateDir: string): (() => void) | undefined {
  const path = join(stateDir, 'hub.lock');
  closeSync(openSync(path, 'a', 0o600));
  try {
    const lock = new (loadSqlite().DatabaseSync)(path, { readOnly: false });
    lock.exec(`PRAGMA busy_timeout = ${PATIENCE}; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE`);
    return () => lock.close();
  } catch (error) {
    // Where files can't be locked at all, the socket and the port still keep a second hub out.
    return (error as { errcode?: number }).errcode === BUSY ? undefined : () => {};
  }
}
