// Decodes the records that hold a message: the user's, a tool's or the model's.
import { clean, printable } from '../../../core/redact/clean.ts';
import type { ConversationEvent, EventOf } from '../../../core/session/events.ts';
import type { Tasks } from '../../../core/session/session.ts';
import {
  blocks,
  type Json,
  object,
  objects,
  text,
  whole,
} from '../../../system/json-lines/json.ts';
import { askedBy, isDelegating, isEditing } from './calls.ts';
import { failureFromText } from './limit.ts';
import {
  commandIn,
  replacementsIn,
  shownOfCall,
  shownOfCommand,
  shownOfNotice,
  shownOfResult,
} from './shown.ts';

const INTERRUPT = /^\[Request interrupted/;
const REFUSAL = /^\[Request interrupted|^The user doesn't want to .{0,200}STOP what you are doing/;
const DENIAL = /^(The user doesn't want to|Permission (to use|for this)[\s\S]{0,2000}denied)/;
const COMMAND = /^\s*<(command-|local-command-|bash-(input|stdout|stderr)>|user-memory-input>)/;
/** A skill or a custom command goes to the model. A built-in one starts with its name instead. */
const SKILL = /^\s*<command-message>[^<]*<\/command-message>\s*<command-name>(?!\/?clear<)/;
const INJECTED = /^\s*(<(system-reminder|ide_\w+|[\w-]+-hook)>|Caveat: The messages below)/;
const NOTIFICATION =
  /^\s*(Another Claude session sent a message:\s*)?<(task-notification|agent-notification|bash-notification|teammate-message)/;
const SUMMARY = /^This session is being continued from a previous conversation/;
const OVERFLOW = /prompt is too long|context (window|limit)/i;

export const NAME_LENGTH = 100;

export function eventsOfUser(record: Json, withText: boolean): ConversationEvent[] {
  const content = blocks(object(record.message).content);
  const results = content.filter((block) => block.type === 'tool_result');
  const texts = textsIn(content);
  const outcome = object(record.toolUseResult);
  const ended = results.map((result) => resultOf(result, withText ? outcome : undefined));
  if (
    texts.some((words) => INTERRUPT.test(words)) ||
    results.some((one) => failsWith(REFUSAL, one))
  ) {
    return [...ended, { kind: 'interrupt' }];
  }
  if (results.length > 0) {
    return [...ended, ...backgroundEventsOf(outcome)];
  }

  const own = texts.find((words) => !INJECTED.test(words));
  const woken = (): ConversationEvent[] => [
    { kind: 'wake', ...(withText && shownOfNotice(own)) },
    ...noticeIn(content),
  ];
  if (own && NOTIFICATION.test(own)) return woken();
  if (record.isMeta || record.isCompactSummary || SUMMARY.test(own ?? '')) return [];
  if (own && COMMAND.test(own) && !SKILL.test(own)) return [commandOf(own, withText)];
  if (!own && texts.length === content.length) return [];
  if (!isFromUser(record)) return woken();
  const prompt: EventOf<'prompt'> = {
    kind: 'prompt',
    text: withText ? promptIn(texts) : undefined,
    skipsPermissions: record.permissionMode === 'bypassPermissions',
  };
  const images = content.filter(({ type }) => type === 'image').length;
  if (images > 0) prompt.images = images;
  if (record.isSidechain === true && object(record.message).content === 'Warmup')
    prompt.warmUp = true;
  return [prompt];
}

export const commandOf = (words: string, withText: boolean): ConversationEvent => ({
  kind: 'command',
  clears: words.includes('name>/clear<'),
  ...(withText && shownOfCommand(words)),
});

/** What arrives during a turn is attached to it: the user's next prompt, or a task's notice. */
export function eventsOfAttachment(attachment: Json, withText: boolean): ConversationEvent[] {
  const { type, prompt, commandMode = 'prompt', isMeta } = attachment;
  const content = blocks(prompt);
  const isPrompt =
    type === 'queued_command' &&
    commandMode === 'prompt' &&
    !isMeta &&
    isFromUser(attachment) &&
    content.some((block) => isPromptText(text(block.text) ?? ''));
  if (!isPrompt) return noticeIn(content);
  return [
    { kind: 'prompt', queued: true, text: withText ? promptIn(textsIn(content)) : undefined },
  ];
}

const textsIn = (content: Json[]) => content.map((block) => text(block.text) ?? '').filter(Boolean);

const promptIn = (texts: string[]) =>
  texts.filter(isPromptText).join('\n\n') ||
  commandIn(texts.find((words) => SKILL.test(words)) ?? '');

/** A reply from the board comes through the plugin. Older versions record no origin. */
function isFromUser({ origin }: Json): boolean {
  const kind = text(object(origin).kind) ?? 'human';
  return kind === 'human' || kind === 'plugin';
}

function isPromptText(words: string): boolean {
  return ![INTERRUPT, COMMAND, INJECTED, NOTIFICATION, SUMMARY].some((kind) => kind.test(words));
}

const failsWith = (words: RegExp, result: Json) =>
  result.is_error === true && words.test(text(blocks(result.content)[0]?.text) ?? '');

const resultOf = (result: Json, outcome?: Json): ConversationEvent => ({
  kind: 'result',
  callId: text(result.tool_use_id),
  failed: result.is_error === true,
  denied: failsWith(DENIAL, result),
  ...(outcome && shownOfResult(result, outcome)),
});

/** A task's notice comes as a message if the session was idle, and as an attachment if it was busy. */
function noticeIn(content: Json[]): ConversationEvent[] {
  const words = text(content[0]?.text);
  const taskId =
    words?.includes('<status>') && /<(?:task|agent|shell)-id>([^<]{1,64})</.exec(words)?.[1];
  return taskId ? [{ kind: 'background-end', taskId }] : [];
}

function backgroundEventsOf(outcome: Json): ConversationEvent[] {
  const events: ConversationEvent[] = [];
  const ended = endedTaskIn(outcome);
  const shell = text(outcome.backgroundTaskId);
  const agent = outcome.status === 'async_launched' && text(outcome.agentId ?? outcome.taskId);
  if (ended) events.push({ kind: 'background-end', taskId: ended });
  if (shell) events.push({ kind: 'background-start', of: 'shell', taskId: shell });
  if (agent) events.push({ kind: 'background-start', of: 'agent', taskId: agent });
  return events;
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

export function eventsOfReply(record: Json, at: number, withText: boolean): ConversationEvent[] {
  const message = object(record.message);
  const content = blocks(message.content);
  if (record.isApiErrorMessage || message.model === '<synthetic>') {
    const event = eventOfSynthetic(record, text(content[0]?.text) ?? '', at);
    return [withText ? { ...event, text: textsIn(content).join('\n\n') } : event];
  }
  const hasCalls = content.some((block) => block.type === 'tool_use');
  const ending = hasCalls ? 'more' : endingOf(text(message.stop_reason), content.at(-1));
  const reply: EventOf<'reply'> = { kind: 'reply', replyId: text(message.id), ending };
  const events: ConversationEvent[] = [reply];
  for (const block of content) {
    if (block.type === 'tool_use') events.push(...eventsOfCall(block, withText));
    else if (withText && text(block.text)) {
      // Text that follows a call or other text is an event of its own, to keep the order.
      if (events.length === 1 && !reply.text) reply.text = text(block.text);
      else events.push({ ...reply, text: text(block.text) });
    }
  }
  if (message.usage) events.push(usageOf(message));
  return events;
}

function eventOfSynthetic(
  record: Json,
  words: string,
  at: number,
): EventOf<'interrupt' | 'abandon' | 'failure'> {
  if (/^API Error: Request was aborted/.test(words)) return { kind: 'interrupt' };
  const isError = record.isApiErrorMessage || words.startsWith('API Error');
  if (!isError || words === 'No response requested.') return { kind: 'abandon' };
  const failure = failureFromText(words, at, record.error === 'rate_limit');
  return { kind: 'failure', failure, overflowed: OVERFLOW.test(words) };
}

function endingOf(reason: string | undefined, last: Json | undefined) {
  if (reason) return reason === 'tool_use' || reason === 'pause_turn' ? 'more' : 'final';
  return last?.type === 'text' ? 'unmarked' : 'more';
}

export function usageOf(message: Json): ConversationEvent {
  const usage = object(message.usage);
  const tokens = {
    inputTokens: whole(usage.input_tokens),
    outputTokens: whole(usage.output_tokens),
    cacheCreationTokens: whole(usage.cache_creation_input_tokens),
    cacheReadTokens: whole(usage.cache_read_input_tokens),
  };
  return { kind: 'usage', replyId: text(message.id), model: text(message.model), tokens };
}

function eventsOfCall(use: Json, withText: boolean): ConversationEvent[] {
  const callId = text(use.id) ?? '';
  const input = object(use.input);
  const tool = printable(text(use.name) ?? '', NAME_LENGTH);
  const path = text(input.file_path ?? input.notebook_path);
  const call: ConversationEvent = {
    kind: 'call',
    ...(withText && shownOfCall(tool, input)),
    callId,
    tool,
    input: {
      path,
      command: text(input.command),
      description: text(input.description),
      url: text(input.url),
      question: text(objects(input.questions)[0]?.question),
    },
    asks: askedBy(tool),
    subagent: isDelegating(tool)
      ? printable(text(input.subagent_type) ?? 'general-purpose', NAME_LENGTH)
      : undefined,
  };
  if (tool === 'TodoWrite') return [call, { kind: 'tasks', tasks: tasksOf(objects(input.todos)) }];
  if (!path || !isEditing(tool)) return [call];
  const replacements = withText ? replacementsIn(input) : undefined;
  return [call, { kind: 'edit', callId, path, replacements }];
}

/** For `TodoWrite` items and task files alike. */
export function tasksOf(items: Json[]): Tasks | undefined {
  const listed = items.filter(({ status }) => status !== 'deleted');
  if (listed.length === 0) return undefined;
  const current = listed.find(({ status }) => status === 'in_progress');
  const step = text(current?.subject ?? current?.content ?? current?.activeForm);
  const done = listed.filter(({ status }) => status === 'completed').length;
  return { done, total: listed.length, step: step && clean(step) };
}
