// Every write can be repeated to no effect, which is what makes a kill or a second reading harmless.
import type { Harvest, Labels, Observations } from '../../core/history/facts.ts';
import { inTransaction } from '../database.ts';
import type { Database, Statement, Value } from '../sqlite.ts';

/** A call into SQLite costs as much as a row does. */
const ROWS_AT_ONCE = 50;

type Row = [number, ...Value[]];

export interface FileMark {
  path: string;
  size: number | null;
  writtenAt: number;
  bookmark: string;
}

export interface Reading {
  harvest: Harvest;
  file?: FileMark;
}

const NAME_SESSION = `INSERT INTO sessions (session_id, cwd, project, user_title, auto_title)
  VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    cwd = coalesce(excluded.cwd, cwd), project = coalesce(excluded.project, project),
    user_title = coalesce(excluded.user_title, user_title),
    auto_title = coalesce(excluded.auto_title, auto_title)
  RETURNING id`;
const KEEP_FULLER_REPLY = `ON CONFLICT DO UPDATE SET input = excluded.input, output = excluded.output,
    cache_creation = excluded.cache_creation, cache_read = excluded.cache_read
  WHERE excluded.output > output`;
const ADD_STRETCH = `INSERT INTO stretches VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
  SET ended_at = max(ended_at, excluded.ended_at) WHERE session = excluded.session`;
const NOTE_PARENT = `UPDATE sessions SET parent =
  (SELECT session FROM stretches WHERE started_at = ? AND key = ? AND state = ?) WHERE id = ?`;
const ADD_COST = `INSERT INTO costs VALUES (?, ?, ?)
  ON CONFLICT DO UPDATE SET usd = max(usd, excluded.usd)`;

export class HistoryWriter {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** All or nothing, so that a file's bookmark is never ahead of what was taken from it. */
  saveReadings(readings: Reading[], keptSince: number): void {
    inTransaction(this.#database, () => {
      const replies: Row[] = [];
      const occurrences: Row[] = [];
      for (const { harvest, file } of readings) {
        const session = this.#session(harvest);
        for (const reply of harvest.replies) {
          const { key, at, inputTokens: input, outputTokens: output } = reply;
          const { cacheCreationTokens: made, cacheReadTokens: read } = reply;
          if (at >= keptSince) replies.push([key, session, at, input, output, made, read]);
        }
        for (const { at, key, kind, name } of harvest.occurrences) {
          if (at >= keptSince) occurrences.push([at, key, kind, name, session]);
        }
        for (const { from, key, state, to } of harvest.stretches) {
          const isOwn = to < keptSince || this.#run(ADD_STRETCH, from, key, state, to, session) > 0;
          if (!isOwn) this.#run(NOTE_PARENT, from, key, state, session);
        }
        for (const { at, usd } of harvest.costs) this.#run(ADD_COST, session, at, usd);
        if (!file) continue;
        const { path, size, writtenAt, bookmark } = file;
        const row = [path, session, size, writtenAt, bookmark];
        this.#run('REPLACE INTO files VALUES (?, ?, ?, ?, ?)', ...row);
      }
      this.#insert('replies', replies, KEEP_FULLER_REPLY);
      this.#insert('occurrences', occurrences, 'ON CONFLICT DO NOTHING');
    });
  }

  saveObservations({ spells, sightings }: Observations): void {
    inTransaction(this.#database, () => {
      for (const { sessionId, cwd, boardTitle = null, cost, crashedAt } of sightings) {
        const session = this.#session({ sessionId });
        const rename = 'UPDATE sessions SET board_title = ?, cwd = coalesce(cwd, ?) WHERE id = ?';
        this.#run(rename, boardTitle, cwd ?? null, session);
        if (cost) this.#run(ADD_COST, session, Math.round(cost.at), cost.usd);
        if (!crashedAt) continue;
        const crash: Row = [Math.round(crashedAt), session, 'error', '', session];
        this.#insert('occurrences', [crash], 'ON CONFLICT DO NOTHING');
      }
      for (const { sessionId, from, to, state, since, kind, tool, command, rule } of spells) {
        const times = [Math.round(from), Math.round(to), state, Math.round(since)];
        const about = [kind, tool, command, rule].map((value) => value ?? null);
        const row = [this.#session({ sessionId }), ...times, ...about];
        this.#run('REPLACE INTO spells VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...row);
      }
    });
  }

  /** Does nothing until a day's worth is overdue, since it has to look at every reply. */
  forget(before: number, slack: number): void {
    const overdue = `SELECT 1 FROM occurrences WHERE at < :at
      UNION ALL SELECT 1 FROM files WHERE written_at < :at
      UNION ALL SELECT 1 FROM spells WHERE ended_at < :at`;
    if (!this.#prepared(overdue).get({ at: before - slack })) return;
    inTransaction(this.#database, () => {
      this.#run('DELETE FROM replies WHERE at < ?', before);
      this.#run('DELETE FROM occurrences WHERE at < ?', before);
      this.#run('DELETE FROM stretches WHERE ended_at < ?', before);
      this.#run('DELETE FROM spells WHERE ended_at < ?', before);
      this.#run('DELETE FROM files WHERE written_at < ?', before);
      this.#database.exec(`DELETE FROM sessions WHERE id NOT IN
          (SELECT session FROM files UNION SELECT session FROM spells);
        DELETE FROM costs WHERE session NOT IN (SELECT id FROM sessions);
        UPDATE sessions SET parent = NULL WHERE parent NOT IN (SELECT id FROM sessions)`);
    });
  }

  #session({ sessionId, cwd, project, userTitle, autoTitle }: Labels & { sessionId: string }) {
    const labels = [cwd, project, userTitle, autoTitle].map((label) => label ?? null);
    // `all`, since a statement that has a row left to give holds up the commit.
    return Number(this.#prepared(NAME_SESSION).all(sessionId, ...labels)[0]?.id);
  }

  #insert(table: string, rows: Row[], onConflict: string): void {
    // In the order of their keys they touch each page once.
    rows.sort((a, b) => a[0] - b[0]);
    const places = `(${rows[0]?.map(() => '?')})`;
    const [one, many] = [1, ROWS_AT_ONCE].map(
      (count) => `INSERT INTO ${table} VALUES ${Array(count).fill(places)} ${onConflict}`,
    ) as [string, string];
    let next = 0;
    for (; next + ROWS_AT_ONCE <= rows.length; next += ROWS_AT_ONCE) {
      this.#run(many, ...([] as Value[]).concat(...rows.slice(next, next + ROWS_AT_ONCE)));
    }
    for (const row of rows.slice(next)) this.#run(one, ...row);
  }

  /** Gives the number of rows changed. */
  #run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
