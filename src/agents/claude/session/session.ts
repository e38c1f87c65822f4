import { type Clock, latest } from '../../../core/clock.ts';
import type { ClaudeRecords } from './join.ts';
import { type DecidedState, decideState } from './state.ts';
import { type Turn, turnOf } from './turn.ts';

/** One session's records, and what they add up to. */
export interface ClaudeSession extends ClaudeRecords, DecidedState {
  cwd?: string;
  turn: Turn;
  promptedAt: number;
}

export function sessionOf(records: ClaudeRecords, clock: Clock): ClaudeSession {
  const { id, where, entries, file, job, record, report, parentTitle } = records;
  const turn = turnOf(records, clock);
  const { state, since, live, certain, by, waitingOn, error, ended } = decideState(
    records,
    turn,
    clock,
  );
  const cwd = folderOf(records);
  const promptedAt = latest(file?.transcript.promptedAt, ...entries.map((e) => e.promptedAt));
  // Field by field, because spreading objects of many shapes is slow.
  // biome-ignore format: a list
  return {
    id, where, entries, file, job, record, report, parentTitle,
    state, since, live, certain, by, waitingOn, error, ended, cwd, turn, promptedAt,
  };
}

export const folderOf = ({ record, entries, file, job }: ClaudeRecords) =>
  record?.cwd ?? entries[0]?.cwd ?? file?.cwd ?? job?.cwd;
