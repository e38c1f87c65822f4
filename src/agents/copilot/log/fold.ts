// Folds a log into what the board needs of it: its turn, and what no event carries.
import { printable } from '../../../core/redact/clean.ts';
import type { EventRecord } from '../../../core/session/events.ts';
import { amount, type Json, object, text, whole } from '../../../system/json-lines/json.ts';
import { labelOf } from './calls.ts';
import { foldTurn, newTurn, type TurnActivity } from './turn.ts';

const MOST_OPEN = 64;

/** A dialog that asks for a permission. A subagent's may come before its call does. */
export interface Permission {
  id?: string;
  callId?: string;
  /** Such as `shell` or `write`. */
  kind?: string;
  at: number;
  isSubagents: boolean;
}

export interface Activity extends TurnActivity {
  permissions: Permission[];
  /** Those at work, by the call that started each. */
  subagents: string[];
  context?: { tokens: number; window: number };
  /** The last record, a subagent's included. */
  recordedAt: number;
  /** Set from an exit until the next prompt. */
  exitedAt?: number;
}

export const newActivity = (): Activity => ({
  ...newTurn(),
  permissions: [],
  subagents: [],
  recordedAt: 0,
});

/** `line` is the record as Copilot wrote it. */
export function fold(activity: Activity, record: EventRecord, line: Json): void {
  const { at, sidechain, events } = record;
  if (!at) return;
  foldTurn(activity, record, labelOf);
  const data = object(line.data);
  const [id, callId] = [text(data.requestId), text(data.toolCallId)];
  const isSaid = events.some(({ kind }) => kind !== 'usage' && kind !== 'abandon');
  if (isSaid) Object.assign(activity, { recordedAt: at, exitedAt: undefined });

  switch (line.type) {
    case 'permission.requested': {
      if (data.resolvedByHook) break;
      const { toolCallId, kind } = object(data.permissionRequest);
      const about = { callId: text(toolCallId), kind: printable(text(kind) ?? '') || undefined };
      const permission = { id, ...about, at, isSubagents: sidechain };
      activity.permissions = [...activity.permissions, permission].slice(-MOST_OPEN);
      break;
    }
    case 'permission.completed':
      activity.permissions = activity.permissions.filter((one) => one.id !== id);
      break;
    case 'tool.execution_complete':
      activity.permissions = activity.permissions.filter((one) => one.callId !== callId);
      break;
    case 'subagent.started':
      activity.subagents = [...activity.subagents, callId ?? ''].slice(-MOST_OPEN);
      break;
    case 'subagent.completed':
    case 'subagent.failed':
      activity.subagents = activity.subagents.filter((one) => one !== callId);
      break;
    case 'session.usage_record':
      if (!sidechain) measure(activity, object(data.usage));
      break;
    case 'session.compaction_complete':
      if (!sidechain && data.success !== false) activity.context = undefined;
      break;
    case 'session.shutdown':
      activity.exitedAt = at;
      break;
    case 'abort':
    case 'session.resume':
      if (!sidechain) Object.assign(activity, { permissions: [], subagents: [], calls: [] });
  }
}

function measure(activity: Activity, { inputTokens, outputTokens, maxPromptTokens }: Json): void {
  const [tokens, window] = [whole(inputTokens) + whole(outputTokens), amount(maxPromptTokens)];
  if (tokens && window) activity.context = { tokens, window: Math.ceil(window) };
}
