import { createRequire } from 'node:module';

/** No booleans: Node 22 refuses to bind them. */
export type Value = string | number | null;

/** The part of `node:sqlite` that we use, which Node 20's types don't have. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): {
    run(...values: Value[]): { changes: number };
    get(...values: Value[]): Record<string, Value> | undefined;
    /** By name, for a value that is used twice: early versions can't bind `?1`. */
    get(named: Record<string, Value>): Record<string, Value> | undefined;
    all(...values: Value[]): Record<string, Value>[];
  };
  close(): void;
}

export type Statement = ReturnType<Database['prepare']>;

interface Sqlite {
  DatabaseSync: new (path: string, options: { readOnly: boolean }) => Database;
}

/** Node's own SQLite or, on Node 20, its backport. */
export function loadSqlite(): Sqlite {
  const { emitWarning } = process;
  // Node 22 calls the module experimental on every start, which the user can do nothing about.
  process.emitWarning = () => {};
  try {
    const builtIn = process.getBuiltinModule('node:sqlite') as Sqlite | undefined;
    return builtIn ?? createRequire(import.meta.url)('@photostructure/sqlite');
  } finally {
    process.emitWarning = emitWarning;
  }
}
