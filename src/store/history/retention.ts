// Deletes old history, without trusting one reading of the clock.
import { DAY, HISTORY_DAYS } from '../../core/thresholds.ts';
import { inTransaction } from '../database.ts';
import type { Database } from '../sqlite.ts';

/** Age is counted up to the earliest of this many latest days of use, which a wrong clock can't fill. */
const DAYS_TO_BELIEVE = 7;

const DELETIONS = [
  'DELETE FROM replies WHERE at < ?',
  'DELETE FROM occurrences WHERE at < ?',
  'DELETE FROM stretches WHERE ended_at < ?',
  'DELETE FROM spells WHERE ended_at < ?',
  'DELETE FROM files WHERE written_at < ?',
];

/** Does its work once a day, since it has to look at every reply. */
export function forgetOldHistory(database: Database, now: number): void {
  const today = Math.floor(now / DAY);
  if (database.prepare('SELECT max(day) AS day FROM days_seen').get()?.day === today) return;
  inTransaction(database, () => {
    database.prepare('DELETE FROM days_seen WHERE day >= ?').run(today);
    database.prepare('INSERT INTO days_seen VALUES (?)').run(today);
    const believed = database
      .prepare('SELECT day FROM days_seen ORDER BY day DESC LIMIT 1 OFFSET ?')
      .get(DAYS_TO_BELIEVE - 1)?.day;
    if (typeof believed !== 'number') return;
    database.prepare('DELETE FROM days_seen WHERE day < ?').run(believed);
    for (const sql of DELETIONS) database.prepare(sql).run((believed - HISTORY_DAYS) * DAY);
    database.exec(`DELETE FROM sessions WHERE id NOT IN
        (SELECT session FROM files UNION SELECT session FROM spells);
      DELETE FROM costs WHERE session NOT IN (SELECT id FROM sessions);
      UPDATE sessions SET parent = NULL WHERE parent NOT IN (SELECT id FROM sessions)`);
  });
}
