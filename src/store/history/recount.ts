// Corrects what an earlier release stored, as each transcript is read again.

import type { Corrections } from '../../core/history/facts.ts';
import { nameCommand } from '../../core/redact/command.ts';
import type { Database } from '../sqlite.ts';
import { NOT_YET_KNOWN } from './ownership.ts';
import type { Statements } from './statements.ts';

const NOT_RECOUNTED = 'own_from IS NULL AND session_id IN (SELECT value FROM json_each(?))';
/** The name has to be from this command, since subagents run theirs at the same time. */
const WAITS_FOR_COMMAND = `session = ? AND started_at BETWEEN ? AND ? AND tool = ?
  AND instr(?, command)`;

/** Lets go of the records of sessions that are about to be read, so that their true owners get them. */
export function reopenClaims(database: Database, sessionIds: string[]): void {
  const ids = JSON.stringify(sessionIds);
  if (!database.prepare(`SELECT 1 FROM sessions WHERE ${NOT_RECOUNTED}`).get(ids)) return;
  database
    .prepare(
      `UPDATE sessions SET own_from = ${NOT_YET_KNOWN}, parent = NULL WHERE ${NOT_RECOUNTED}`,
    )
    .run(ids);
}

export function correct(sql: Statements, session: number, corrections: Corrections): void {
  const { formerId, notices, commands } = corrections;
  const former = formerId && sql.get('SELECT id FROM sessions WHERE session_id = ?', formerId);
  if (former) merge(sql, Number(former.id), session);
  for (const { at, key } of notices) {
    sql.run(`DELETE FROM occurrences WHERE at = ? AND key = ? AND kind = 'prompt'`, at, key);
  }
  for (const { from, to, shell, text } of commands) {
    const wait = [session, from, to, shell, text];
    if (!sql.get(`SELECT 1 FROM spells WHERE ${WAITS_FOR_COMMAND}`, ...wait)) continue;
    const { name = null } = nameCommand(text, shell);
    sql.run(`UPDATE spells SET command = ? WHERE ${WAITS_FOR_COMMAND}`, name, ...wait);
  }
}

function merge(sql: Statements, former: number, session: number): void {
  for (const table of ['files', 'replies', 'occurrences', 'stretches', 'spells', 'costs']) {
    sql.run(`UPDATE OR IGNORE ${table} SET session = ? WHERE session = ?`, session, former);
    sql.run(`DELETE FROM ${table} WHERE session = ?`, former);
  }
  sql.run('UPDATE sessions SET parent = nullif(?, id) WHERE parent = ?', session, former);
  sql.run('DELETE FROM sessions WHERE id = ?', former);
}
