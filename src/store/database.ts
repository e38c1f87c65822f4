import { closeSync, existsSync, openSync } from 'node:fs';
import { type Database, loadSqlite } from './sqlite.ts';

/** SQLite's codes for a damaged file, and for one that is no database at all. */
const DAMAGED = new Set([11, 26]);

export class Unusable extends Error {
  readonly why: 'corrupt' | 'newer' | 'unavailable';

  constructor(why: Unusable['why'], cause?: unknown) {
    super(`The database is ${why}`, { cause });
    this.why = why;
  }
}

/**
 * Opens a database, creating or migrating it as needed. `migrations[n]` leads from version n to
 * the next. A file that is damaged or too new is only ever opened for reading.
 */
export function openDatabase(path: string, migrations: readonly string[]): Database {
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
    if (existsSync(path)) inspect(connect(true), migrations.length);
    // SQLite gives its journal the mode of this file.
    else closeSync(openSync(path, 'a', 0o600));
    return migrate(connect(false), migrations);
  } catch (error) {
    database?.close();
    if (error instanceof Unusable) throw error;
    const code = (error as { errcode?: number }).errcode ?? 0;
    throw new Unusable(DAMAGED.has(code & 0xff) ? 'corrupt' : 'unavailable', error);
  }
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

function inspect(database: Database, newest: number): void {
  const version = versionOf(database);
  if (version > newest) throw new Unusable('newer');
  const foreign = version < 1 && ask(database, 'SELECT count(*) FROM sqlite_schema') !== 0;
  if (foreign || ask(database, 'PRAGMA quick_check') !== 'ok') throw new Unusable('corrupt');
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
