// Decodes one line of a rollout. What is said is there twice, for the model and for the screen, and
// only the screen's copy is free of what Codex adds. Versions up to 0.135 have events where later
// ones have items.
import type { ConversationEvent, PlacedRecord } from '../../../core/session/events.ts';
import { pullRequest } from '../../../core/session/pull-requests.ts';
import { blocks, type Json, object, text, whole } from '../../../system/json-lines/json.ts';
import { commandIn, eventsOfCall, eventsOfChanges, eventsOfOutput } from './calls.ts';
import { failureOf } from './failure.ts';
import { dateOf, type Head, totalIn } from './head.ts';

const KNOWN_TYPES =
  /^(session_meta|event_msg|response_item|turn_context|compacted|world_state|token_usage_record|inter_agent_\w+)$/;
const PULL_REQUEST = /^https:\/\/[\w.-]+\/[\w.-]+\/[\w.-]+\/pull\/\d+$/m;

export function decode(line: Json, offset: number, head: Head, withText = false): PlacedRecord {
  const isCopy = offset > 0 && offset < head.ownFrom;
  const all = isCopy && head.isSubagent ? [] : eventsOf(line, head, withText);
  const events = isCopy ? all.filter(({ kind }) => kind !== 'usage' && kind !== 'edit') : all;
  const isKnown = KNOWN_TYPES.test(text(line.type) ?? '');
  const { id, cwd, branch, version } = head;
  return {
    kind: events.length > 0 ? 'conversation' : isKnown ? 'bookkeeping' : 'unknown',
    id: `${id} ${offset}`,
    offset,
    // A copy has the date of the fork. With none it can still be read, and history passes it over.
    at: isCopy ? 0 : dateOf(line),
    sidechain: false,
    origin: { cwd, branch, version },
    events,
  };
}

function eventsOf({ type, payload }: Json, head: Head, withText: boolean): ConversationEvent[] {
  if (type === 'event_msg') return eventsOfMessage(object(payload), head, withText);
  if (type === 'response_item') return eventsOfResponse(object(payload), head, withText);
  return type === 'compacted' ? [{ kind: 'compaction', before: 0 }] : [];
}

function eventsOfResponse(item: Json, head: Head, withText: boolean): ConversationEvent[] {
  const call = () =>
    [{ kind: 'reply', ending: 'more' } as const, eventsOfCall(item, head, withText)].flat();
  switch (item.type) {
    case 'function_call':
    case 'custom_tool_call':
    case 'local_shell_call':
      return call();
    case 'web_search_call': {
      const callId = text(item.id) ?? '';
      return [...call(), { kind: 'result', callId, failed: false, denied: false }];
    }
    case 'function_call_output':
    case 'custom_tool_call_output':
      return eventsOfOutput(item, withText);
    default:
      return [];
  }
}

function eventsOfMessage(message: Json, head: Head, withText: boolean): ConversationEvent[] {
  const item = message.type === 'item_completed' ? object(message.item) : message;
  const said = () => (withText ? wordsOf(item) : undefined);
  switch (item.type) {
    case 'task_started':
    case 'turn_started':
      return [{ kind: 'wake' }];
    case 'user_message':
    case 'UserMessage':
      return [{ kind: 'prompt', text: said(), images: imagesIn(item) || undefined }];
    case 'agent_message':
    case 'AgentMessage':
    case 'Plan':
      return [{ kind: 'reply', text: said(), ending: endingOf(item) }];
    case 'patch_apply_end':
    case 'FileChange':
      return eventsOfChanges(item, head, withText);
    case 'exec_command_end':
    case 'CommandExecution':
      return pullRequestsOf(item);
    case 'SubAgentActivity': {
      const [callId, subagentId] = [text(item.id), text(item.agent_thread_id)];
      if (item.kind !== 'started') return [];
      return [{ kind: 'result', callId, failed: false, denied: false, subagentId }];
    }
    case 'token_count':
      return usageOf(item, head);
    case 'task_complete':
    case 'turn_complete':
      return [item.error ? failureOf(object(item.error), withText) : { kind: 'end' }];
    case 'error':
      return [failureOf(item, withText)];
    case 'turn_aborted':
      return [{ kind: 'interrupt' }];
    default:
      return [];
  }
}

export const wordsOf = (item: Json) =>
  blocks(item.content ?? item.message ?? item.text)
    .flatMap((block) => text(block.text) ?? [])
    .join('\n\n');

const imagesIn = ({ content, images, local_images }: Json) =>
  blocks(content).filter(({ type }) => /image$/i.test(text(type) ?? '')).length +
  [images, local_images].flat().filter(text).length;

function endingOf({ phase, delivery }: Json) {
  if (phase === 'commentary' || delivery === 'async') return 'more';
  return phase === 'final_answer' ? 'final' : 'unmarked';
}

function pullRequestsOf({ command, aggregated_output }: Json): ConversationEvent[] {
  if (!commandIn(command).includes('gh pr create')) return [];
  const prs = pullRequest(PULL_REQUEST.exec(text(aggregated_output) ?? '')?.[0]);
  return prs.length > 0 ? [{ kind: 'pull-request', prs }] : [];
}

/**
 * A count is repeated whenever the plan's limits are, so the running total names the reply. The
 * oldest versions give that total alone, which then stands for one reply that keeps growing.
 */
function usageOf(count: Json, head: Head): ConversationEvent[] {
  const { last_token_usage: last, total_token_usage: all } = object(count.info);
  const [usage, total] = [object(last ?? all), totalIn(count)];
  const input = whole(usage.input_tokens);
  // Both kinds of cached token are part of the input.
  const cacheReadTokens = Math.min(input, whole(usage.cached_input_tokens));
  const cacheCreationTokens = Math.min(
    input - cacheReadTokens,
    whole(usage.cache_write_input_tokens),
  );
  const inputTokens = input - cacheReadTokens - cacheCreationTokens;
  const outputTokens = whole(usage.output_tokens);
  if (input + outputTokens === 0 || (total && total === head.inheritedTotal)) return [];
  const replyId = last ? total && `${head.id} ${total}` : head.id;
  const tokens = { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens };
  return [{ kind: 'usage', replyId: replyId || undefined, tokens }];
}
