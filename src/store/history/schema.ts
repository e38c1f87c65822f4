import { join } from 'node:path';
import { openDatabase } from '../database.ts';
import type { Database } from '../sqlite.ts';

/** In place of a file's bookmark: it has been counted, but is to be read again. */
export const RECOUNT = 'recount';

/** Users hold files at every released version: add to the end, and never edit. */
export const MIGRATIONS = [
  `CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL UNIQUE,
    parent INTEGER, -- the session that it was forked from
    cwd TEXT,
    project TEXT,
    board_title TEXT,
    user_title TEXT,
    auto_title TEXT
  ) STRICT;

  -- How far each transcript has been read. A row outlives its file.
  CREATE TABLE files (
    path TEXT PRIMARY KEY,
    session INTEGER NOT NULL,
    size INTEGER, -- null until it has been read to its end
    written_at INTEGER NOT NULL,
    bookmark TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- From transcripts. A key stands for an id of Claude Code's, so a copy adds no row.
  CREATE TABLE replies (
    key INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    at INTEGER NOT NULL,
    input INTEGER NOT NULL,
    output INTEGER NOT NULL,
    cache_creation INTEGER NOT NULL,
    cache_read INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE occurrences (
    at INTEGER,
    key INTEGER,
    kind TEXT,
    name TEXT NOT NULL,
    session INTEGER NOT NULL,
    PRIMARY KEY (at, key, kind)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX denials ON occurrences (name) WHERE kind = 'denial';
  CREATE TABLE stretches (
    started_at INTEGER,
    key INTEGER,
    state TEXT,
    ended_at INTEGER NOT NULL,
    session INTEGER NOT NULL,
    PRIMARY KEY (started_at, key, state)
  ) STRICT, WITHOUT ROWID;

  -- From the hub.
  CREATE TABLE spells (
    session INTEGER,
    started_at INTEGER,
    ended_at INTEGER NOT NULL,
    state TEXT NOT NULL,
    since INTEGER NOT NULL,
    kind TEXT,
    tool TEXT,
    command TEXT,
    rule TEXT,
    PRIMARY KEY (session, started_at)
  ) STRICT, WITHOUT ROWID;

  -- From both: Claude Code's running totals.
  CREATE TABLE costs (
    session INTEGER,
    at INTEGER,
    usd REAL NOT NULL,
    PRIMARY KEY (session, at)
  ) STRICT, WITHOUT ROWID`,

  // Has every transcript that is still there read again, by the corrected rules.
  `ALTER TABLE sessions ADD project_path TEXT;
  ALTER TABLE sessions ADD branch_suffix TEXT;
  ALTER TABLE sessions ADD team TEXT; -- set for a teammate, which counts towards its lead
  -- Of sessions with the same record, these decide whose it is. See ownership.ts.
  ALTER TABLE sessions ADD own_from INTEGER;
  ALTER TABLE sessions ADD copied_until INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sessions ADD forked_at INTEGER; -- the start of the last stretch that its parent has
  ALTER TABLE costs ADD is_saved INTEGER NOT NULL DEFAULT 0; -- by Claude Code, in the transcript
  ALTER TABLE costs ADD counted_from INTEGER;
  CREATE INDEX teams ON occurrences (name) WHERE kind = 'team';
  CREATE TABLE days_seen (day INTEGER PRIMARY KEY) STRICT; -- see retention.ts
  UPDATE files SET size = NULL, bookmark = '${RECOUNT}';

  -- /branch makes such a title of the first prompt.
  UPDATE sessions SET user_title = NULL
    WHERE user_title GLOB '*(Branch)' OR user_title GLOB '*(Branch [0-9]*)';
  CREATE TABLE vacuum_due AS SELECT 1 FROM sessions LIMIT 1`,
];

export const historyPathIn = (stateDir: string) => join(stateDir, 'history.db');

export function openHistory(path: string): Database {
  const database = openDatabase(path, MIGRATIONS, true);
  // A title or a command's name that is replaced must not stay behind in the file's free space.
  database.exec('PRAGMA secure_delete = FAST');
  vacuumIfDue(database);
  // A power cut can then lose the last moments, but never part a bookmark from what was read.
  database.exec('PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY');
  // Replies' keys are scattered, and a command may be indexing beside the hub.
  database.exec('PRAGMA cache_size = -16000; PRAGMA busy_timeout = 10000');
  database.exec('PRAGMA wal_autocheckpoint = 2500; PRAGMA journal_size_limit = 0');
  return database;
}

/** Until its log is written back, the file still holds the pages as they were. */
export const eraseReplaced = (database: Database) =>
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');

/** Rids the file of what a migration has deleted, which can't be done in its transaction. */
function vacuumIfDue(database: Database): void {
  try {
    if (!database.prepare('SELECT 1 FROM vacuum_due').get()) return;
    database.exec('VACUUM; DELETE FROM vacuum_due');
    eraseReplaced(database);
  } catch {
    // It needs the file to itself, and room for a copy. The next opening tries again.
  }
}
