import { stringify } from 'csv-stringify/sync';
import type { Review, ReviewedSession } from '../../core/history/review.ts';
import { MINUTE } from '../../core/thresholds.ts';

const minutes = (ms: number | null) => (ms === null ? null : Math.round((ms / MINUTE) * 100) / 100);

/** One row for each session. Spreadsheets depend on the columns: only add, at the end. */
export function csvOf({ sessions }: Review, zone?: string): string {
  // Sweden writes a time as 2026-03-08 14:05:09, which Excel reads as one in every language.
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone: zone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const columns: Record<string, (session: ReviewedSession) => string | number | null> = {
    session_id: ({ id }) => id,
    project: ({ project }) => project,
    title: ({ title }) => title,
    cwd: ({ cwd }) => cwd,
    started_at: ({ startedAt }) => clock.format(startedAt),
    ended_at: ({ endedAt }) => clock.format(endedAt),
    duration_min: ({ startedAt, endedAt }) => minutes(endedAt - startedAt),
    busy_min: ({ workingMs }) => minutes(workingMs),
    wait_min: ({ waitingMs }) => minutes(waitingMs),
    prompts: ({ prompts }) => prompts,
    tool_calls: ({ toolCalls }) => toolCalls,
    subagents: ({ subagents }) => subagents,
    unmeasured_min: ({ unmeasuredMs }) => minutes(unmeasuredMs),
    errors: ({ errors }) => errors,
    input_tokens: ({ inputTokens }) => inputTokens,
    output_tokens: ({ outputTokens }) => outputTokens,
    cache_creation_tokens: ({ cacheCreationTokens }) => cacheCreationTokens,
    cache_read_tokens: ({ cacheReadTokens }) => cacheReadTokens,
    cost_usd: ({ costUsd }) => costUsd,
  };
  const rows = sessions.map((session) => Object.values(columns).map((cell) => cell(session)));
  // Without the byte-order mark, Excel in Japanese takes the file for Shift JIS.
  const forExcel = { bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;
  return stringify([Object.keys(columns), ...rows], forExcel);
}
