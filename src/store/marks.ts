import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { patched } from '../core/marks/marking.ts';
import type { Marks } from '../core/marks/marks.ts';
import type { Notice } from '../core/session/session.ts';
import { asUnusable, inTransaction, openDatabase, type Unusable } from './database.ts';
import type { Database, Value } from './sqlite.ts';
import { checkRoom, identityOf } from './state-folder.ts';

/** Users hold files at every released version: add to the end, and never edit. */
export const MIGRATIONS = [
  `CREATE TABLE marks (
    session_id TEXT PRIMARY KEY,
    pinned INTEGER,
    snoozed_at INTEGER,
    snoozed_until INTEGER, -- null while snoozed: until woken
    settled_at INTEGER,
    kept_at INTEGER,
    read_at INTEGER,
    unread_at INTEGER,
    attached_at INTEGER,
    alias TEXT,
    linked_pr TEXT,
    process TEXT
  ) STRICT`,
];

/** Every mark, in memory, and written through to SQLite before it counts. */
export class MarkStore {
  readonly #path?: string;
  readonly #marks = new Map<string, Marks>();
  #copy?: ReadonlyMap<string, Marks>;
  #database?: Database;
  #fault?: Unusable;
  /** The files that `#database` writes to. It would go on doing so after they were deleted. */
  #opened?: { file?: bigint; log?: bigint };

  /** With no folder, as in the demo, marks last as long as the process. */
  constructor(stateDir?: string) {
    this.#path = stateDir && join(stateDir, 'marks.db');
    if (this.#path && existsSync(this.#path)) this.#open(this.#path);
  }

  /** The same map until a mark changes. */
  get all(): ReadonlyMap<string, Marks> {
    this.#copy ??= new Map(this.#marks);
    return this.#copy;
  }

  get notices(): Notice[] {
    return this.#fault ? [{ code: `marks-${this.#fault.why}`, count: 1, path: this.#path }] : [];
  }

  /** Reads again a file that was replaced, or could not be opened. Damage doesn't mend by itself. */
  retry(): void {
    if (!this.#path) return;
    const isDisplaced = this.#isDisplaced(this.#path);
    if (isDisplaced) this.#letGo(this.#path);
    if (isDisplaced || this.#fault?.why === 'unavailable') this.#open(this.#path);
  }

  /** All or nothing: if the write fails it throws, and no mark has changed. */
  save(updates: ReadonlyMap<string, Marks>): void {
    if (this.#path && !this.#database && !this.#fault) this.#open(this.#path);
    if (this.#path && this.#fault?.why === 'unavailable') {
      // SQLite calls most of a full disk's symptoms an I/O error.
      checkRoom(dirname(this.#path));
      throw this.#fault.cause;
    }
    if (this.#database) writeAll(this.#database, updates);
    if (this.#path && this.#isDisplaced(this.#path)) throw new Error(`${this.#path} has gone`);
    this.assume(updates);
  }

  /** Changes marks for this process alone. */
  assume(updates: ReadonlyMap<string, Marks>): void {
    this.#copy = undefined;
    for (const [id, marks] of updates) {
      if (isEmpty(marks)) this.#marks.delete(id);
      else this.#marks.set(id, marks);
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  #isDisplaced(path: string): boolean {
    const { file, log } = this.#opened ?? {};
    return (
      Boolean(this.#database) && (identityOf(path) !== file || identityOf(logOf(path)) !== log)
    );
  }

  #letGo(path: string): void {
    const { file, log } = this.#opened ?? {};
    const isLogOrphaned = identityOf(path) !== file && identityOf(logOf(path)) === log;
    // Checkpoints the log now, because on Node 20 closing waits until every statement has been
    // collected.
    this.#database?.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.close();
    // SQLite would play the old file's log into the one that took its place.
    if (isLogOrphaned) for (const end of ['-wal', '-shm']) rmSync(path + end, { force: true });
  }

  /** A file with no marks is given those in memory, so that deleting it under a hub loses none. */
  #open(path: string): void {
    try {
      const database = openDatabase(path, MIGRATIONS);
      this.#database = database;
      const rows = database.prepare('SELECT * FROM marks').all();
      this.#copy = undefined;
      if (rows.length > 0) this.#marks.clear();
      else if (this.#marks.size > 0) writeAll(database, this.#marks);
      for (const row of rows) this.#marks.set(String(row.session_id), marksOf(row));
      this.#opened = { file: identityOf(path), log: identityOf(logOf(path)) };
      this.#fault = undefined;
    } catch (error) {
      this.close();
      this.#fault = asUnusable(error);
    }
  }
}

const isEmpty = (marks: Marks) => Object.keys(marks).length === 0;

const logOf = (path: string) => `${path}-wal`;

function writeAll(database: Database, all: ReadonlyMap<string, Marks>): void {
  inTransaction(database, () => {
    for (const [id, marks] of all) write(database, id, marks);
  });
}

function write(database: Database, id: string, marks: Marks): void {
  if (isEmpty(marks)) {
    database.prepare('DELETE FROM marks WHERE session_id = ?').run(id);
    return;
  }
  const { pinned, snooze } = marks;
  const row = {
    session_id: id,
    pinned: pinned === undefined ? undefined : Number(pinned),
    snoozed_at: snooze?.at,
    snoozed_until: snooze?.until === 'woken' ? undefined : snooze?.until,
    settled_at: marks.settledAt,
    kept_at: marks.keptAt,
    read_at: marks.readAt,
    unread_at: marks.unreadAt,
    attached_at: marks.attachedAt,
    alias: marks.alias,
    linked_pr: marks.linkedPr,
    process: marks.process,
  };
  const columns = Object.keys(row);
  database
    .prepare(`REPLACE INTO marks (${columns}) VALUES (${columns.map(() => '?')})`)
    .run(...Object.values(row).map((value) => value ?? null));
}

function marksOf(row: Record<string, Value>): Marks {
  const time = (column: string) => (row[column] === null ? undefined : Number(row[column]));
  const text = (column: string) => row[column]?.toString();
  const snoozedAt = time('snoozed_at');
  return patched(
    {},
    {
      pinned: row.pinned === null ? undefined : row.pinned === 1,
      snooze: snoozedAt ? { at: snoozedAt, until: time('snoozed_until') ?? 'woken' } : undefined,
      settledAt: time('settled_at'),
      keptAt: time('kept_at'),
      readAt: time('read_at'),
      unreadAt: time('unread_at'),
      attachedAt: time('attached_at'),
      alias: text('alias'),
      linkedPr: text('linked_pr'),
      process: text('process'),
    },
  );
}
