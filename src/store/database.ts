import { closeSync, existsSync, openSync } from 'node:fs';
import { type Database, loadSqlite } from './sqlite.ts';

/** SQLite's codes for a damaged file, and for one that is no database at all. */
const DAMAGED = new Set([11, 26]);

export const IN_MEMORY = ':memory:';

export class Unusable extends Error {
  readonly why: 'corrupt' | 'newer' | 'unavailable';

  constructor(why: Unusable['why'], cause?: unknown) {
    super(`The database is ${why}`, { cause });
    this.why = why;
  }
}

/**
 * Opens a database, creating or migrating it as needed. `migrations[n]` leads from version n to
 * the next. A file that is damaged or too new is only ever opened for reading. One that is too
 * `large` to check at every opening shows its damage when a statement meets it.
 */
export function openDatabase(path: string, migrations: readonly string[], large = false): Database {
  let database: Database | undefined;
  try {
    const { DatabaseSync } = loadSqlite();
    const connect = (readOnly: boolean) => {
      database?.close();
      database = undefined;
      database = new DatabaseSync(path, { readOnly });
      database.exec('PRAGMA busy_timeout = 2000');
      return database;
    };
    if (existsSync(path)) inspect(connect(true), migrations.length, large);
    // SQLite gives its journal the mode of this file.
    else if (path !== IN_MEMORY) closeSync(openSync(path, 'a', 0o600));
    const writable = connect(false);
    // The page size applies only to a new file. Larger pages make a large commit fewer writes.
    if (large) writable.exec('PRAGMA page_size = 16384');
    return migrate(writable, migrations);
  } catch (error) {
    database?.close();
    throw asUnusable(error);
  }
}

export function asUnusable(error: unknown): Unusable {
  if (error instanceof Unusable) return error;
  const { errcode = 0, message = '' } = error as { errcode?: number; message?: string };
  // Node 20's backport gives some of its errors no code.
  const isDamaged = DAMAGED.has(errcode & 0xff) || /malformed|no such (table|column)/.test(message);
  return new Unusable(isDamaged ? 'corrupt' : 'unavailable', error);
}

/** Whether a statement failed only because another connection was writing. */
export function isLocked(error: unknown): boolean {
  const cause = error instanceof Unusable ? error.cause : error;
  return /database is locked/.test((cause as Error | undefined)?.message ?? '');
}

export function inTransaction(database: Database, work: () => void): void {
  database.exec('BEGIN IMMEDIATE');
  try {
    work();
    database.exec('COMMIT');
  } catch (error) {
    try {
      database.exec('ROLLBACK');
    } catch {
      // On a full disk SQLite has rolled back by itself.
    }
    throw error;
  }
}

// Not `all`, whose errors have no `errcode` in Node 20's backport.
const ask = (database: Database, sql: string) =>
  Object.values(database.prepare(sql).get() ?? {})[0];
const versionOf = (database: Database) => Number(ask(database, 'PRAGMA user_version'));

function inspect(database: Database, newest: number, large: boolean): void {
  if (versionOf(database) > newest) throw new Unusable('newer');
  // One statement, since another process may create the tables between two.
  const foreign = 'SELECT count(*) FROM sqlite_schema, pragma_user_version WHERE user_version < 1';
  if (ask(database, foreign) !== 0) throw new Unusable('corrupt');
  if (!large && ask(database, 'PRAGMA quick_check') !== 'ok') throw new Unusable('corrupt');
}

function migrate(database: Database, migrations: readonly string[]): Database {
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  if (versionOf(database) === migrations.length) return database;
  inTransaction(database, () => {
    // Asked again under the lock, in case another process has just done this.
    for (const migration of migrations.slice(versionOf(database))) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
  return database;
}
