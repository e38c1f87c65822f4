// What a record says of the session's own schedules: `ScheduleWakeup` and the `Cron` tools.
import { Cron } from 'croner';
import type { Schedules } from '../../../core/session/events.ts';
import { amount, blocks, type Json, object, text } from '../../../system/json-lines/json.ts';

/** A session has one wake-up at a time, and its result gives it no id. */
const WAKE_UP = 'wake-up';
const OVER = { firstAt: null, repeatsUntil: 0 };
const LATEST_DATE = 8.64e15;

export function schedulesIn(record: Json, at: number): Schedules | undefined {
  if (record.subtype === 'scheduled_task_fire') return firing(record, at);
  const { id, scheduledFor, nextFireAt, recurring, maxAgeMs } = object(record.toolUseResult);
  if (scheduledFor !== undefined) return { [WAKE_UP]: { firstAt: timeOf(scheduledFor) } };
  if (typeof id !== 'string') return undefined;
  if (nextFireAt !== undefined) {
    const repeatsUntil = recurring ? at + (amount(maxAgeMs) ?? LATEST_DATE) : 0;
    return { [keyOf(id)]: { firstAt: timeOf(nextFireAt), repeatsUntil } };
  }
  const [result] = blocks(object(record.message).content);
  const isCancelled = text(blocks(result?.content)[0]?.text)?.startsWith('Cancelled job');
  return isCancelled ? { [keyOf(id)]: OVER } : undefined;
}

function firing({ taskId, cronKind, cron }: Json, at: number): Schedules {
  if (cronKind === 'loop') return { [WAKE_UP]: OVER };
  return { [keyOf(text(taskId))]: { firstAt: null, againAt: timeAfter(text(cron), at) } };
}

/** Claude Code fires each task late by an amount of its own, so the next time is as late as this. */
function timeAfter(expression: string | undefined, firedAt: number): number | undefined {
  try {
    const cron = new Cron(expression?.slice(0, 200) ?? '');
    const [due] = cron.previousRuns(1, new Date(firedAt + 1000));
    const next = cron.nextRun(new Date(firedAt));
    return due && next ? next.getTime() + Math.max(0, firedAt - due.getTime()) : undefined;
  } catch {
    return undefined;
  }
}

const keyOf = (id = '') => `task ${id.slice(0, 64)}`;

function timeOf(value: unknown): number | null {
  const at = Math.floor(amount(value) ?? Date.parse(text(value) ?? ''));
  return at > 0 && at < LATEST_DATE ? at : null;
}
