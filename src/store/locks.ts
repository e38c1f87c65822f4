// Locks between processes. They are SQLite's, because Node has no other kind that a crash
// releases.
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, loadSqlite } from './sqlite.ts';
import { identityOf } from './state-folder.ts';

const BUSY = 5;
/** Long enough for a hub that is stopping to have gone. */
const PATIENCE = 1000;

export interface Lock {
  release(): void;
  /** False once its file is deleted, moved or out of reach, since it then keeps nobody out. */
  isInPlace(): boolean;
}

/** Makes this process the state folder's one hub. Nothing if another is. */
export const lockHub = (stateDir: string) => takeLock(join(stateDir, 'hub.lock'), PATIENCE);

/** For the one command that may start or replace the hub. Nothing if another is doing so. */
export const lockStarting = (stateDir: string) => takeLock(join(stateDir, 'start.lock'), 0);

/** For a command that opens a session with no hub. It waits for another that is doing so. */
export const lockOpening = (stateDir: string) =>
  takeLock(join(stateDir, 'open.lock'), 10 * PATIENCE);

function takeLock(path: string, patience: number): Lock | undefined {
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const identity = identityOf(path);
  const isInPlace = () => identityOf(path) === identity;
  let database: Database | undefined;
  try {
    database = new (loadSqlite().DatabaseSync)(path, { readOnly: false });
    database.exec(
      `PRAGMA busy_timeout = ${patience}; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE`,
    );
  } catch (error) {
    // Where files can't be locked at all, the socket and the port still keep a second hub out.
    if ((error as { errcode?: number }).errcode === BUSY) return void database?.close();
  }
  return { release: () => database?.close(), isInPlace };
}
