import type { History, Occurrence, Past, Spell, Stretch } from '../../core/history/facts.ts';
import type { Interval } from '../../core/history/intervals.ts';
import type { Database } from '../sqlite.ts';

/** Rows cross from SQLite several times faster as one JSON text than one by one. */
function rowsOf<Row>(database: Database, columns: string, source: string, named = {}) {
  const sql = `SELECT json_group_array(json_array(${columns})) AS json FROM (${source})`;
  return JSON.parse(String(database.prepare(sql).get(named)?.json)) as Row[];
}

/** By path, the size and time that each file had when it was last read to its end. */
export function stampsIn(database: Database): Map<string, string> {
  const columns = `path, size || ' ' || written_at`;
  return new Map(rowsOf<[string, string]>(database, columns, 'SELECT * FROM files'));
}

export function bookmarkOf(database: Database, path: string): string | undefined {
  return database
    .prepare('SELECT bookmark FROM files WHERE path = ?')
    .get(path)
    ?.bookmark?.toString();
}

const TOKENS = `SELECT session, min(at) AS first, max(at) AS last, total(input) AS input,
    total(output) AS output, total(cache_creation) AS made, total(cache_read) AS read
  FROM replies WHERE at >= :from AND at < :to GROUP BY session`;
const COUNTS = `SELECT session, min(at) AS first, max(at) AS last, kind, name, count(*) AS count
  FROM occurrences WHERE at >= :from AND at < :to GROUP BY session, kind, name`;
const overlapping = (table: string) =>
  `SELECT * FROM ${table} WHERE started_at < :to AND ended_at > :from`;
/** A fork inherits what its parent had spent when the fork first did something of its own. */
const COSTS = `WITH forks AS MATERIALIZED (
    SELECT id, parent, min(started_at) AS began FROM sessions
    JOIN stretches ON session = id WHERE parent IS NOT NULL GROUP BY id)
  SELECT session, min(usd) AS first, max(usd) AS after, max(iif(at < :from, usd, 0)) AS before,
    (SELECT coalesce(max(usd), 0) FROM costs AS theirs
      WHERE theirs.session = sessions.parent AND theirs.at <= coalesce(began, :to)) AS inherited
  FROM costs JOIN sessions ON sessions.id = session LEFT JOIN forks ON forks.id = session
  WHERE at < :to GROUP BY session HAVING max(at) >= :from`;
/** A session that the hub saw before it had a transcript belongs to no folder yet. */
const SESSIONS = `SELECT * FROM sessions WHERE id NOT IN (SELECT session FROM files) OR id IN
  (SELECT session FROM files, json_each(:folders) WHERE substr(files.path, 1, length(value)) = value)`;

type Text = string | null;
type Four = [number, number, number, number];

/** The history of the sessions whose transcripts are, or were, in folders that start so. */
export function historyIn(database: Database, period: Interval, folders: string[]): History {
  // Grouping sorts every row of the period. Writing is faster with its scraps in memory.
  database.exec('PRAGMA temp_store = FILE');
  try {
    return gather(database, period, folders);
  } finally {
    database.exec('PRAGMA temp_store = MEMORY');
  }
}

function gather(database: Database, { from, to }: Interval, folders: string[]): History {
  const labels = 'id, session_id, coalesce(board_title, user_title, auto_title), project, cwd';
  type Named = [number, string, Text, Text, Text];
  const named = rowsOf<Named>(database, labels, SESSIONS, { folders: JSON.stringify(folders) });
  const known = new Map(named.map((row) => [row[0], row]));
  const pasts = new Map<number, Past>();
  const each = <Row extends unknown[]>(
    columns: string,
    source: string,
    add: (past: Past, row: Row) => void,
  ) => {
    const rows = rowsOf<[number, ...Row]>(database, `session, ${columns}`, source, { from, to });
    for (const [session, ...row] of rows) {
      const about = known.get(session);
      if (!about) continue;
      const past = pasts.get(session) ?? emptyPast(about);
      pasts.set(session, past);
      add(past, row);
    }
  };
  const date = (past: Past, first: number, last: number) => {
    past.firstAt = Math.min(past.firstAt, first);
    past.lastAt = Math.max(past.lastAt, last);
  };

  each<[number, number, ...Four]>('first, last, input, output, made, read', TOKENS, (past, row) => {
    date(past, row[0], row[1]);
    [, , past.inputTokens, past.outputTokens, past.cacheCreationTokens, past.cacheReadTokens] = row;
  });
  type Counted = [number, number, Occurrence['kind'], string, number];
  each<Counted>('first, last, kind, name, count', COUNTS, (past, [first, last, ...row]) => {
    date(past, first, last);
    past.counts.push({ kind: row[0], name: row[1], count: row[2] });
  });
  type Stretched = [number, number, Stretch['state']];
  each<Stretched>('started_at, ended_at, state', overlapping('stretches'), (past, row) => {
    past.stretches.push({ from: row[0], to: row[1], state: row[2] });
  });
  type Spelled = [number, number, Spell['state'], number, Spell['kind'] | null, ...Text[]];
  const spell = 'started_at, ended_at, state, since, kind, tool, command, rule';
  each<Spelled>(spell, overlapping('spells'), (past, [from, to, state, since, kind, ...call]) => {
    const [tool, command, rule] = call.map((value) => value ?? undefined);
    past.spells.push({ from, to, state, since, kind: kind ?? undefined, tool, command, rule });
  });
  each<Four>(
    'first, inherited, before, after',
    COSTS,
    (past, [first, inherited, before, after]) => {
      past.cost = { first, inherited, before, after };
    },
  );

  const refusals = `SELECT DISTINCT name FROM occurrences WHERE kind = 'denial'`;
  const denied = new Set(rowsOf<[string]>(database, 'name', refusals).flat());
  return { pasts: [...pasts.values()], denied };
}

function emptyPast([, id, title, project, cwd]: [number, string, Text, Text, Text]): Past {
  return {
    id,
    title,
    project,
    cwd,
    firstAt: Number.POSITIVE_INFINITY,
    lastAt: Number.NEGATIVE_INFINITY,
    inputTokens: 0,
    outputTokens: 0,
    cacheCreationTokens: 0,
    cacheReadTokens: 0,
    stretches: [],
    spells: [],
    counts: [],
  };
}
