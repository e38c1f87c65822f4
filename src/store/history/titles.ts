import { existsSync } from 'node:fs';
import type { Known } from '../../core/search/candidate.ts';
import { type Database, loadSqlite } from '../sqlite.ts';

/** In the columns that every release has had, since a search migrates nothing. */
const TITLES = `SELECT session_id, coalesce(board_title, user_title, auto_title) AS title, project,
    max(written_at) AS at
  FROM sessions JOIN files ON files.session = sessions.id
  WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE substr(files.path, 1, length(value)) = value)
  GROUP BY sessions.id`;

/** What history kept of the sessions that are, or were, under one of `folders`. */
export function titlesIn(path: string, folders: string[]): [string, Known][] {
  if (!existsSync(path)) return [];
  let database: Database | undefined;
  try {
    database = new (loadSqlite().DatabaseSync)(path, { readOnly: true });
    database.exec('PRAGMA busy_timeout = 500');
    const rows = database.prepare(TITLES).all(JSON.stringify(folders));
    return rows.map(({ session_id: id, title, project, at }) => [
      `${id}`,
      { title: title?.toString(), project: project?.toString(), at: Number(at) },
    ]);
  } catch {
    // The review says what is wrong with the file. The transcripts are searched without it.
    return [];
  } finally {
    database?.close();
  }
}
