// The one decoder of `events.jsonl`.
import { printable } from '../../../core/redact/clean.ts';
import type { ConversationEvent, PlacedRecord } from '../../../core/session/events.ts';
import { LONGEST_PATH } from '../../../core/session/project.ts';
import type { ApiCause, Failure } from '../../../core/session/session.ts';
import {
  amount,
  type Json,
  object,
  objects,
  text,
  whole,
} from '../../../system/json-lines/json.ts';
import { eventsOfCall } from './calls.ts';

const CAUSES: [RegExp, ApiCause][] = [
  [/^authenti|^authoriz| 40[13]$/, 'login'],
  [/^context_limit/, 'too-long'],
  [/ (503|529)$/, 'overloaded'],
  [/ 5\d\d$/, 'server'],
];

export function decode(line: Json, offset: number, withText = false): PlacedRecord {
  const data = object(line.data);
  const events = eventsOf(line.type, data, withText);
  const { cwd, branch } = line.type === 'session.context_changed' ? data : object(data.context);
  return {
    kind: events ? 'conversation' : 'bookkeeping',
    id: text(line.id),
    offset,
    at: Math.max(0, Date.parse(text(line.timestamp) ?? '') || 0),
    sidechain: Boolean(line.agentId ?? data.parentToolCallId),
    origin: {
      cwd: pathIn(cwd),
      branch: text(branch),
      version: printable(text(data.copilotVersion) ?? '') || undefined,
    },
    events: events ?? [],
  };
}

const pathIn = (value: unknown) =>
  (text(value)?.length ?? 0) <= LONGEST_PATH ? text(value) : undefined;

function eventsOf(type: unknown, data: Json, withText: boolean): ConversationEvent[] | undefined {
  const said = (words: unknown) => (withText ? text(words) : undefined);
  switch (type) {
    case 'user.message': {
      // A skill or another agent wrote one that has a source.
      if ((data.source ?? 'user') !== 'user') return [];
      const queued = data.delivery === 'steering' || undefined;
      const images = objects(data.attachments).filter(({ type }) => type === 'blob').length;
      return [{ kind: 'prompt', text: said(data.content), queued, images: images || undefined }];
    }
    case 'assistant.turn_start':
      return [{ kind: 'wake' }];
    case 'assistant.message': {
      const ending = objects(data.toolRequests).length > 0 ? 'more' : 'final';
      return [{ kind: 'reply', replyId: text(data.messageId), ending, text: said(data.content) }];
    }
    case 'tool.execution_start':
      return eventsOfCall(data, withText);
    case 'tool.execution_complete': {
      const { code, message } = object(data.error);
      const failed = data.success === false || Boolean(object(data.shellExecution).exitCode);
      const denied = code === 'denied' || code === 'rejected';
      const output = said(object(data.result).content ?? message);
      return [{ kind: 'result', callId: text(data.toolCallId), failed, denied, output }];
    }
    case 'abort':
      return [{ kind: 'interrupt' }];
    case 'session.error': {
      const failure = failureOf(data);
      const overflowed = failure.cause === 'too-long';
      return [{ kind: 'failure', failure, overflowed, text: said(data.message) }];
    }
    case 'session.resume':
      return [{ kind: 'abandon' }];
    case 'session.compaction_complete': {
      const [before = 0, after] = [data.preCompactionTokens, data.postCompactionTokens].map(amount);
      return data.success === false ? [] : [{ kind: 'compaction', before, after }];
    }
    case 'session.usage_record':
      return [usageOf(object(data.usage))];
    case 'session.shutdown':
      return data.accountingSnapshot ? [] : totalsOf(data);
    default:
      return undefined;
  }
}

function failureOf({ errorType, statusCode }: Json): Failure {
  if (errorType === 'rate_limit' || errorType === 'quota') return { kind: 'limit' };
  const about = `${text(errorType)} ${amount(statusCode)}`;
  return { kind: 'api', cause: CAUSES.find(([pattern]) => pattern.test(about))?.[1] };
}

/** Copilot counts cached tokens as part of the input. */
function usageOf(usage: Json, replyId?: string): ConversationEvent {
  const [cacheReadTokens, cacheCreationTokens] = [
    whole(usage.cacheReadTokens),
    whole(usage.cacheWriteTokens),
  ];
  const inputTokens = Math.max(0, whole(usage.inputTokens) - cacheReadTokens - cacheCreationTokens);
  const outputTokens = whole(usage.outputTokens);
  const tokens = { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens };
  return { kind: 'usage', replyId, model: text(usage.model), tokens };
}

/** Versions with no record of each request give only running totals, when they exit. */
function totalsOf({ modelMetrics, sessionStartTime }: Json): ConversationEvent[] {
  return Object.entries(object(modelMetrics)).map(([model, metrics]) =>
    usageOf({ ...object(object(metrics).usage), model }, `${amount(sessionStartTime)} ${model}`),
  );
}
