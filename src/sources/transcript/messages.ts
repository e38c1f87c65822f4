import { ruleFor } from '../../core/allow-rules.ts';
import { clean, printable } from '../../core/clean.ts';
import { describeCall } from '../../core/doing.ts';
import type { Call } from '../../core/facts.ts';
import { failureFromText } from '../../core/limit.ts';
import type { Tasks } from '../../core/session.ts';
import type { Meaning } from './event.ts';
import { amount, blocks, type Json, object, objects, text } from './json.ts';

const INTERRUPT = /^\[Request interrupted/;
const REFUSAL = /^\[Request interrupted|^The user doesn't want to .{0,200}STOP what you are doing/;
const COMMAND = /^\s*<(command-|local-command-|bash-(input|stdout|stderr)>|user-memory-input>)/;
/** A skill or a custom command goes to the model. A built-in one starts with its name instead. */
const SKILL = /^\s*<command-message>[^<]*<\/command-message>\s*<command-name>(?!\/?clear<)/;
const INJECTED = /^\s*(<(system-reminder|ide_\w+|[\w-]+-hook)>|Caveat: The messages below)/;
const NOTIFICATION =
  /^\s*<(task-notification|agent-notification|bash-notification|teammate-message)/;
const SUMMARY = /^This session is being continued from a previous conversation/;
const OVERFLOW = /prompt is too long|context (window|limit)/i;

export function meaningOfUser(record: Json): Meaning {
  const content = blocks(object(record.message).content);
  const results = content.filter((block) => block.type === 'tool_result');
  const texts = content.flatMap((block) => text(block.text) ?? []);
  if (texts.some((words) => INTERRUPT.test(words)) || results.some(isRefusal)) {
    return { kind: 'interrupt' };
  }
  if (results.length > 0) return resultsOf(results, object(record.toolUseResult));

  const own = texts.find((words) => !INJECTED.test(words));
  if (own && NOTIFICATION.test(own)) return { kind: 'wake' };
  if (record.isMeta || record.isCompactSummary || SUMMARY.test(own ?? '')) return { kind: 'aside' };
  if (own && COMMAND.test(own) && !SKILL.test(own)) {
    return { kind: 'command', clears: own.includes('name>/clear<') };
  }
  if (!own && texts.length === content.length) return { kind: 'aside' };
  if ((text(object(record.origin).kind) ?? 'human') !== 'human') return { kind: 'wake' };
  return { kind: 'prompt', skipsPermissions: record.permissionMode === 'bypassPermissions' };
}

export function isPromptText(words: string): boolean {
  return ![INTERRUPT, COMMAND, INJECTED, NOTIFICATION, SUMMARY].some((kind) => kind.test(words));
}

function isRefusal(result: Json): boolean {
  return result.is_error === true && REFUSAL.test(text(blocks(result.content)[0]?.text) ?? '');
}

function resultsOf(results: Json[], outcome: Json): Meaning {
  return {
    kind: 'results',
    callIds: results.flatMap((result) => text(result.tool_use_id) ?? []),
    shell: text(outcome.backgroundTaskId),
    agent:
      outcome.status === 'async_launched' ? text(outcome.agentId ?? outcome.taskId) : undefined,
    endedTask: endedTaskIn(outcome),
  };
}

/** A task that Claude stops, or whose last output it collects, may get no notice of its own. */
function endedTaskIn(outcome: Json): string | undefined {
  if (/^Successfully (stopped|killed)/.test(text(outcome.message) ?? '')) {
    return text(outcome.task_id ?? outcome.shell_id);
  }
  const task = object(outcome.task ?? outcome);
  const ended = /^(completed|failed|killed)$/.test(text(task.status) ?? '');
  return ended ? text(task.task_id ?? task.shellId) : undefined;
}

export function meaningOfReply(record: Json, at: number): Meaning {
  const message = object(record.message);
  const content = blocks(message.content);
  if (record.isApiErrorMessage || message.model === '<synthetic>') {
    return meaningOfSynthetic(record, text(content[0]?.text) ?? '', at);
  }
  const uses = content.filter((block) => block.type === 'tool_use');
  const todos = uses.findLast((use) => use.name === 'TodoWrite');
  return {
    kind: 'reply',
    id: text(message.id),
    model: text(message.model),
    tokens: tokensOf(object(message.usage)),
    calls: uses.map((use) => callOf(use, at, text(record.cwd))),
    tasks: todos && tasksOf(objects(object(todos.input).todos)),
    ending: uses.length > 0 ? 'more' : endingOf(text(message.stop_reason), content.at(-1)),
  };
}

function meaningOfSynthetic(record: Json, words: string, at: number): Meaning {
  if (/^API Error: Request was aborted/.test(words)) return { kind: 'interrupt' };
  const isError = record.isApiErrorMessage || words.startsWith('API Error');
  if (!isError || words === 'No response requested.') return { kind: 'abandon' };
  const failure = failureFromText(words, at, record.error === 'rate_limit');
  return { kind: 'failure', failure, overflowed: OVERFLOW.test(words) };
}

export function endingOf(reason: string | undefined, last: Json | undefined) {
  if (reason) return reason === 'tool_use' || reason === 'pause_turn' ? 'more' : 'final';
  return last?.type === 'text' ? 'unmarked' : 'more';
}

function tokensOf(usage: Json): number | undefined {
  const parts = [
    usage.input_tokens,
    usage.cache_creation_input_tokens,
    usage.cache_read_input_tokens,
  ];
  return parts.reduce<number>((sum, part) => sum + (amount(part) ?? 0), 0) || undefined;
}

function callOf(use: Json, at: number, cwd?: string): Call {
  const input = object(use.input);
  const parts = {
    path: text(input.file_path ?? input.notebook_path),
    command: text(input.command),
    description: text(input.description),
    url: text(input.url),
    question: text(objects(input.questions)[0]?.question),
  };
  const call = describeCall(text(use.id) ?? '', printable(text(use.name) ?? '', 100), parts, at);
  call.rule = ruleFor(call.tool, parts.command, cwd);
  return call;
}

/** For `TodoWrite` items and task files alike. */
export function tasksOf(items: Json[]): Tasks | null {
  const listed = items.filter(({ status }) => status !== 'deleted');
  if (listed.length === 0) return null;
  const current = listed.find(({ status }) => status === 'in_progress');
  const step = text(current?.subject ?? current?.content ?? current?.activeForm);
  const done = listed.filter(({ status }) => status === 'completed').length;
  return { done, total: listed.length, step: step && clean(step) };
}
