import type {
  History,
  InferredInterval,
  ObservedInterval,
  Occurrence,
  SessionHistory,
} from '../../core/history/facts.ts';
import type { Interval } from '../../core/history/intervals.ts';
import { DAY } from '../../core/thresholds.ts';
import type { Database } from '../sqlite.ts';
import { COSTS } from './costs.ts';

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

const WEEK = 7 * DAY;

const TOKENS = `SELECT session, min(at) AS first, max(at) AS last, total(input) AS input,
    total(output) AS output, total(cache_creation) AS made, total(cache_read) AS read
  FROM replies WHERE at >= :from AND at < :to GROUP BY session`;
const COUNTS = `SELECT session, min(at) AS first, max(at) AS last, kind, name, count(*) AS count
  FROM occurrences WHERE at >= :from AND at < :to AND kind != 'team'
  GROUP BY session, kind, name`;
const overlapping = (table: string) =>
  `SELECT * FROM ${table} WHERE started_at < :to AND ended_at > :from`;
/** A teammate's lead: the nearest in time, as team names are reused. A default name has the lead's id. */
const LEAD = `coalesce(
  (SELECT session FROM (SELECT session, abs(at - own.own_from) AS apart FROM occurrences
    WHERE kind = 'team' AND name = own.team ORDER BY apart LIMIT 1)),
  (SELECT id FROM sessions WHERE 'session-' || substr(session_id, 1, 8) = own.team))`;
const titleOf = (session: string) =>
  `coalesce(${session}.board_title, ${session}.user_title, ${session}.auto_title)`;
/** A session that the hub saw before it had a transcript belongs to no folder yet. */
const SESSIONS = `SELECT own.*, iif(own.team IS NULL, NULL, ${LEAD}) AS lead,
    coalesce(${titleOf('own')},
      iif(own.branch_suffix IS NULL, NULL, ${titleOf('parent')} || ' ' || own.branch_suffix)) AS title
  FROM sessions AS own LEFT JOIN sessions AS parent ON parent.id = own.parent
  WHERE own.id NOT IN (SELECT session FROM files) OR own.id IN
  (SELECT session FROM files, json_each(:folders) WHERE substr(files.path, 1, length(value)) = value)`;

type Text = string | null;
type Named = [number, number | null, string, Text, Text, Text, Text, Text];
type Four = [number, number, number, number];

/** The history of the sessions whose transcripts are, or were, under one of `folders`. */
export function historyIn(database: Database, period: Interval, folders: string[]): History {
  // Grouping sorts every row of the period. Writing is faster with temporary tables in memory.
  database.exec('PRAGMA temp_store = FILE');
  try {
    return gather(database, period, folders);
  } finally {
    database.exec('PRAGMA temp_store = MEMORY');
  }
}

function gather(database: Database, { from, to }: Interval, folders: string[]): History {
  const labels = 'id, lead, session_id, title, branch_suffix, project, project_path, cwd';
  const named = rowsOf<Named>(database, labels, SESSIONS, { folders: JSON.stringify(folders) });
  const known = new Map(named.map((row) => [row[0], row]));
  const pasts = new Map<number, SessionHistory>();
  const each = <Row extends unknown[]>(
    columns: string,
    source: string,
    add: (past: SessionHistory, row: Row, session: number) => void,
  ) => {
    const rows = rowsOf<[number, ...Row]>(database, `session, ${columns}`, source, { from, to });
    for (const [session, ...row] of rows) {
      const own = known.get(session);
      if (!own) continue;
      const about = known.get(own[1] ?? session) ?? own;
      const past = pasts.get(about[0]) ?? emptyHistory(about);
      pasts.set(about[0], past);
      add(past, row, session);
    }
  };
  const date = (past: SessionHistory, first: number, last: number) => {
    past.firstAt = Math.min(past.firstAt, first);
    past.lastAt = Math.max(past.lastAt, last);
  };

  const costedUntil = new Map<number, number>();
  each<[...Four, number]>('first, inherited, before, after, given', COSTS, (past, row, session) => {
    const [first, inherited, before, after, at] = row;
    past.costs.push({ first, inherited, before, after, at });
    costedUntil.set(session, at);
  });
  const spent = 'first, last, input, output, made, read';
  each<[number, number, ...Four]>(spent, TOKENS, (past, [first, last, ...tokens], session) => {
    date(past, first, last);
    past.inputTokens += tokens[0];
    past.outputTokens += tokens[1];
    past.cacheCreationTokens += tokens[2];
    past.cacheReadTokens += tokens[3];
    past.isCostPartial ||= last > (costedUntil.get(session) ?? 0);
  });
  type Counted = [number, number, Occurrence['kind'], string, number];
  each<Counted>('first, last, kind, name, count', COUNTS, (past, [first, last, ...row]) => {
    date(past, first, last);
    past.counts.push({ kind: row[0], name: row[1], count: row[2] });
  });
  type InferredRow = [number, number, InferredInterval['state']];
  // A dense history has far more of these than of any other row, so they come a week at a time.
  for (let start = from; start < to; start += WEEK) {
    const starting = `${start === from ? '' : `AND started_at >= ${start}`} AND started_at < ${start + WEEK}`;
    each<InferredRow>(
      'started_at, ended_at, state',
      `${overlapping('stretches')} ${starting}`,
      (past, row) => {
        past.inferred.push({ from: row[0], to: row[1], state: row[2] });
      },
    );
  }
  type ObservedRow = [
    number,
    number,
    ObservedInterval['state'],
    number,
    ObservedInterval['kind'] | null,
    ...Text[],
  ];
  const interval = 'started_at, ended_at, state, since, kind, tool, command, rule';
  each<ObservedRow>(
    interval,
    overlapping('spells'),
    (past, [from, to, state, since, kind, ...call]) => {
      const [tool, command, rule] = call.map((value) => value ?? undefined);
      past.observed.push({ from, to, state, since, kind: kind ?? undefined, tool, command, rule });
    },
  );

  const refusals = `SELECT DISTINCT name FROM occurrences WHERE kind = 'denial'`;
  const denied = new Set(rowsOf<[string]>(database, 'name', refusals).flat());
  return { pasts: [...pasts.values()], denied };
}

function emptyHistory([
  ,
  ,
  id,
  title,
  branchSuffix,
  project,
  projectPath,
  cwd,
]: Named): SessionHistory {
  return {
    id,
    title,
    branchSuffix,
    project,
    projectPath,
    cwd,
    firstAt: Number.POSITIVE_INFINITY,
    lastAt: Number.NEGATIVE_INFINITY,
    inputTokens: 0,
    outputTokens: 0,
    cacheCreationTokens: 0,
    cacheReadTokens: 0,
    inferred: [],
    observed: [],
    counts: [],
    costs: [],
    isCostPartial: false,
  };
}
