import type { Database, Statement, Value } from '../sqlite.ts';

/** Runs SQL, preparing each statement once. */
export class Statements {
  readonly #database: Database;
  readonly #prepared = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).run(...values).changes;
  }

  /** Gives the first row. It takes them all, since a statement with a row left holds up a commit. */
  get(sql: string, ...values: Value[]): Record<string, Value> | undefined {
    return this.#prepare(sql).all(...values)[0];
  }

  #prepare(sql: string): Statement {
    const statement = this.#prepared.get(sql) ?? this.#database.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }
}
