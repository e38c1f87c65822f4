// Every write can be repeated to no effect, which is what makes a kill or a second reading harmless.
import type {
  HistoryBatch,
  InferredInterval,
  Labels,
  Observations,
} from '../../core/history/facts.ts';
import { inTransaction } from '../database.ts';
import type { Database, Value } from '../sqlite.ts';
import { NOT_YET_KNOWN, takesOver } from './ownership.ts';
import { correct } from './recount.ts';
import { Statements } from './statements.ts';

/** Rows per INSERT, since a call into SQLite costs as much as a row does. */
const ROWS_AT_ONCE = 50;

type Row = [number, ...Value[]];

export interface FileMark {
  path: string;
  size: number | null;
  writtenAt: number;
  bookmark: string;
}

export interface Reading {
  batch: HistoryBatch;
  file?: FileMark;
}

/** A stored project is never replaced: it can't be worked out again once its worktree is removed. */
const NAME_SESSION = `INSERT INTO sessions
    (session_id, cwd, project, project_path, user_title, auto_title, branch_suffix, team)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    cwd = coalesce(excluded.cwd, cwd), project = coalesce(project, excluded.project),
    project_path = coalesce(project_path,
      iif(coalesce(project, excluded.project) = excluded.project, excluded.project_path, NULL)),
    user_title = coalesce(excluded.user_title, iif(excluded.branch_suffix IS NULL, user_title, NULL)),
    auto_title = coalesce(excluded.auto_title, auto_title),
    branch_suffix = coalesce(excluded.branch_suffix, branch_suffix),
    team = coalesce(excluded.team, team)
  RETURNING id`;
const NOTE_LINEAGE = 'UPDATE sessions SET own_from = ?, copied_until = ? WHERE id = ?';
const fuller = (column: string) =>
  `${column} = iif(excluded.output > output, excluded.${column}, ${column})`;
const ON_SAME_REPLY = `ON CONFLICT DO UPDATE SET
    ${['input', 'output', 'cache_creation', 'cache_read'].map(fuller)},
    session = iif(${takesOver('replies', 'at')}, excluded.session, session)
  WHERE excluded.output > output OR ${takesOver('replies', 'at')}`;
const ON_SAME_OCCURRENCE = `ON CONFLICT DO UPDATE SET session = excluded.session
  WHERE ${takesOver('occurrences', 'at')}`;
const ADD_OWN_INTERVAL = `INSERT INTO stretches VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
  SET ended_at = max(ended_at, excluded.ended_at) WHERE session = excluded.session`;
const TAKE_INTERVAL = `INSERT INTO stretches VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
  SET ended_at = max(ended_at, excluded.ended_at), session = excluded.session
  WHERE ${takesOver('stretches', 'started_at')}`;
const OWNER = 'SELECT session FROM stretches WHERE started_at = ? AND key = ? AND state = ?';
const NOTE_PARENT = `UPDATE sessions SET parent = ?, forked_at = ?
  WHERE id = ? AND coalesce(forked_at, 0) <= ?`;
const PASS_ON_FORKS = `UPDATE sessions SET parent = nullif(?, id) WHERE parent = ? AND forked_at = ?`;
const ADD_COST = `INSERT INTO costs VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
  usd = max(usd, excluded.usd), is_saved = max(is_saved, excluded.is_saved),
  counted_from = coalesce(counted_from, excluded.counted_from)`;

export class HistoryWriter {
  readonly #database: Database;
  readonly #sql: Statements;

  constructor(database: Database) {
    this.#database = database;
    this.#sql = new Statements(database);
  }

  /** All or nothing, so that a file's bookmark is never ahead of what was taken from it. */
  saveReadings(readings: Reading[]): void {
    inTransaction(this.#database, () => {
      const replies: Row[] = [];
      const occurrences: Row[] = [];
      // Every session first, since whose a record is depends on what is known of each.
      const named = readings.map((each) => ({ ...each, session: this.#saveSession(each.batch) }));
      for (const { batch, file, session } of named) {
        for (const reply of batch.replies) {
          const { key, at, inputTokens: input, outputTokens: output } = reply;
          const { cacheCreationTokens: made, cacheReadTokens: read } = reply;
          replies.push([key, session, at, input, output, made, read]);
        }
        for (const { at, key, kind, name } of batch.occurrences) {
          occurrences.push([at, key, kind, name, session]);
        }
        for (const interval of batch.inferred) this.#addInferred(interval, session);
        for (const { at, usd, countedFrom = null } of batch.costs) {
          this.#sql.run(ADD_COST, session, at, usd, 1, countedFrom);
        }
        if (!file) continue;
        const { path, size, writtenAt, bookmark } = file;
        const row = [path, session, size, writtenAt, bookmark];
        this.#sql.run('REPLACE INTO files VALUES (?, ?, ?, ?, ?)', ...row);
      }
      this.#insert('replies', replies, ON_SAME_REPLY);
      this.#insert('occurrences', occurrences, ON_SAME_OCCURRENCE);
    });
  }

  saveObservations({ observed, boardFacts }: Observations): void {
    inTransaction(this.#database, () => {
      for (const { sessionId, cwd, boardTitle = null, cost, crashedAt } of boardFacts) {
        const session = this.#session({ sessionId });
        const rename = 'UPDATE sessions SET board_title = ?, cwd = coalesce(cwd, ?) WHERE id = ?';
        this.#sql.run(rename, boardTitle, cwd ?? null, session);
        if (cost) this.#sql.run(ADD_COST, session, Math.round(cost.at), cost.usd, 0, null);
        if (!crashedAt) continue;
        const crash: Row = [Math.round(crashedAt), session, 'error', '', session];
        this.#insert('occurrences', [crash], 'ON CONFLICT DO NOTHING');
      }
      for (const { sessionId, from, to, state, since, kind, tool, command, rule } of observed) {
        const times = [Math.round(from), Math.round(to), state, Math.round(since)];
        const about = [kind, tool, command, rule].map((value) => value ?? null);
        const row = [this.#session({ sessionId }), ...times, ...about];
        this.#sql.run('REPLACE INTO spells VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...row);
      }
    });
  }

  #saveSession(batch: HistoryBatch): number {
    const { lineage, corrections } = batch;
    const session = this.#session(batch);
    if (lineage) {
      const { ownFrom = NOT_YET_KNOWN, copiedUntil = 0 } = lineage;
      this.#sql.run(NOTE_LINEAGE, ownFrom, copiedUntil, session);
    }
    if (corrections) correct(this.#sql, session, corrections);
    return session;
  }

  /** Of two sessions with the same interval, the one that doesn't get it is a fork of the other. */
  #addInferred({ from, key, state, to }: InferredInterval, session: number): void {
    const row = [from, key, state, to, session];
    if (this.#sql.run(ADD_OWN_INTERVAL, ...row) > 0) return;
    const holder = Number(this.#sql.get(OWNER, from, key, state)?.session);
    const isTaken = this.#sql.run(TAKE_INTERVAL, ...row) > 0;
    if (isTaken) this.#sql.run(PASS_ON_FORKS, session, holder, from);
    const [parent, fork] = isTaken ? [session, holder] : [holder, session];
    this.#sql.run(NOTE_PARENT, parent, from, fork, from);
  }

  #session(about: Labels & { sessionId: string }): number {
    const { sessionId, cwd, project, projectPath, userTitle, autoTitle, branchSuffix, team } =
      about;
    const labels = [cwd, project, projectPath, userTitle, autoTitle, branchSuffix, team];
    return Number(this.#sql.get(NAME_SESSION, sessionId, ...labels.map((one) => one ?? null))?.id);
  }

  #insert(table: string, rows: Row[], onConflict: string): void {
    // Rows sorted by key touch each page once.
    rows.sort((a, b) => a[0] - b[0]);
    const places = `(${rows[0]?.map(() => '?')})`;
    const [one, many] = [1, ROWS_AT_ONCE].map(
      (count) => `INSERT INTO ${table} VALUES ${Array(count).fill(places)} ${onConflict}`,
    ) as [string, string];
    let next = 0;
    for (; next + ROWS_AT_ONCE <= rows.length; next += ROWS_AT_ONCE) {
      this.#sql.run(many, ...([] as Value[]).concat(...rows.slice(next, next + ROWS_AT_ONCE)));
    }
    for (const row of rows.slice(next)) this.#sql.run(one, ...row);
  }
}
