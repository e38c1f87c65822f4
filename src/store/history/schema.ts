import { join } from 'node:path';
import { openDatabase } from '../database.ts';
import type { Database } from '../sqlite.ts';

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
];

export const historyPathIn = (stateDir: string) => join(stateDir, 'history.db');

export function openHistory(path: string): Database {
  const database = openDatabase(path, MIGRATIONS, true);
  // A power cut can then lose the last moments, but never part a bookmark from what was read.
  database.exec('PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY');
  // Replies' keys are scattered, and a command may be indexing beside the hub.
  database.exec('PRAGMA cache_size = -16000; PRAGMA busy_timeout = 10000');
  database.exec('PRAGMA wal_autocheckpoint = 2500; PRAGMA journal_size_limit = 0');
  return database;
}
