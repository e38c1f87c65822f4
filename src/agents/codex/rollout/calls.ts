// Decodes a tool's call and its result.
import { isAbsolute, join } from 'node:path';
import { clean, printable } from '../../../core/redact/clean.ts';
import type { ConversationEvent, EventOf } from '../../../core/session/events.ts';
import { isOlder } from '../../../core/version.ts';
import { blocks, type Json, object, objects, text } from '../../../system/json-lines/json.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import type { Head } from './head.ts';
import { editsInChanges, editsInPatch, type FileEdit } from './patch.ts';

const NAME_LENGTH = 100;
/** Earlier versions may record only the patch that was asked for. */
const RECORDS_CHANGES_SINCE = '0.130.0';

/** The `exec` tool takes JavaScript, which calls the other tools. */
const COMMAND_IN_SCRIPT = /\bcmd"?\s*:\s*(["'`])((?:(?!\1)[^\\]|\\.){0,20000})\1/gs;
const PREAMBLE = /^(?:Chunk ID|Wall time|Exit code|Script \w+)\b[\s\S]{0,300}?^Output:\n?/m;
const FAILURE =
  /^(?:Process exited with code|Exit code:) -?[1-9]|^Script failed|^(?:\w+ (?:verification )?failed|unsupported call)/m;
const DENIAL = /(?:rejected|aborted) by user/;

export const isQuestion = (tool: string) => tool === 'request_user_input';
const recordsChanges = ({ version }: Head) => !version || !isOlder(version, RECORDS_CHANGES_SINCE);
const unescaped = (literal = '') =>
  literal.replace(/\\(.)/gs, (_, letter) => ({ n: '\n', t: '\t' })[letter as string] ?? letter);

export function eventsOfCall(item: Json, head: Head, withText: boolean): ConversationEvent[] {
  const callId = text(item.call_id ?? item.id) ?? '';
  const tool = toolOf(item);
  const input = parseObject(text(item.arguments)) ?? object(item.action);
  const source = text(item.input ?? input.input) ?? '';
  const isScript = tool === 'exec';
  const command = isScript
    ? [...source.matchAll(COMMAND_IN_SCRIPT)].map(([, , cmd]) => unescaped(cmd)).join('\n')
    : commandIn(input.cmd ?? input.command);
  const edits = editsInPatch(isScript ? unescaped(source) : source || command, withText);
  const questions = objects(input.questions);
  const call: EventOf<'call'> = {
    kind: 'call',
    callId,
    tool,
    input: {
      command: command || undefined,
      path: edits[0]?.path ?? text(input.path),
      description: text(input.justification),
      url: text(input.url),
      question: text(questions[0]?.question ?? questions[0]?.title),
    },
    asks: isQuestion(tool) ? 'question' : undefined,
    subagent:
      tool === 'spawn_agent'
        ? printable(text(input.agent_type) ?? 'default', NAME_LENGTH)
        : undefined,
  };
  if (withText) {
    const { path, url, query, task_name } = input;
    const gists = [command, edits.map((edit) => edit.path).join('\n'), questionsIn(questions)];
    call.text = text([...gists, path, url, query, task_name].find(text)) ?? '';
    call.details = source || (questions.length > 0 ? undefined : detailsOf(input, call.text));
  }
  if (tool === 'update_plan') return [call, tasksIn(objects(input.plan))];
  return [call, ...(recordsChanges(head) ? [] : edits).map((edit) => editOf(callId, edit, head))];
}

function toolOf({ type, name, namespace }: Json): string {
  const own = text(name) ?? (type === 'web_search_call' ? 'web_search' : 'shell');
  const server = /^mcp__(.+?)(?:__)?$/.exec(text(namespace) ?? '')?.[1];
  return printable(server ? `mcp__${server}__${own}` : own, NAME_LENGTH);
}

/** A list of words is usually a shell and its script. */
export function commandIn(command: unknown): string {
  if (!Array.isArray(command)) return text(command) ?? '';
  const words = command.map((word) => text(word) ?? '');
  return (/^-(l?c|Command)$/.test(words.at(-2) ?? '') && words.at(-1)) || words.join(' ');
}

const questionsIn = (questions: Json[]) =>
  questions
    .flatMap(({ question, title, options }) => [
      text(question ?? title) ?? '',
      ...(Array.isArray(options) ? options : []).map(
        (option) => `• ${text(option) ?? text(object(option).label) ?? ''}`,
      ),
    ])
    .join('\n');

function detailsOf(input: Json, gist: string): string | undefined {
  const steps = objects(input.plan).map(
    ({ status, step }) => `${status === 'completed' ? '☑' : '☐'} ${text(step) ?? ''}`,
  );
  const fields = Object.entries(input)
    .filter(([name, value]) => value !== gist && !/^(plan|command)$/.test(name))
    .map(([name, value]) => `${name}: ${text(value) ?? jsonOf(value)}`);
  return [...steps, ...fields].join('\n') || undefined;
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // It is nested deeper than the stack.
    return '⋯';
  }
}

function tasksIn(plan: Json[]): ConversationEvent {
  const step = text(plan.find(({ status }) => status === 'in_progress')?.step);
  const done = plan.filter(({ status }) => status === 'completed').length;
  const tasks = { done, total: plan.length, step: step && clean(step) };
  return { kind: 'tasks', tasks: plan.length > 0 ? tasks : undefined };
}

function editOf(callId: string, { path, replacements }: FileEdit, { cwd }: Head): EventOf<'edit'> {
  const whole = isAbsolute(path) || !cwd ? path : join(cwd, path);
  return { kind: 'edit', callId, path: whole, replacements };
}

export function eventsOfOutput(item: Json, withText: boolean): ConversationEvent[] {
  const said = blocks(item.output)
    .map((block) => text(block.text) ?? '')
    .join('');
  const json = said.startsWith('{') ? (parseObject(said) ?? {}) : {};
  // The result of starting this subagent came just before, and named it.
  if (json.task_name) return [];
  const opening = PREAMBLE.exec(said.slice(0, 400))?.[0];
  const status = opening ?? said.slice(0, 200);
  const denied = DENIAL.test(status);
  const failed = denied || FAILURE.test(status) || Boolean(object(json.metadata).exit_code);
  const result: EventOf<'result'> = { kind: 'result', callId: text(item.call_id), failed, denied };
  if (!withText) return [result];
  const answers = Object.values(object(json.answers)).flatMap((one) => object(one).answers);
  const output =
    answers.filter(text).join('\n') || text(json.output) || said.slice(opening?.length);
  return [{ ...result, output, subagentId: text(json.agent_id) }];
}

/** Changes that a script made have no call of their own, so each file's is given one here. */
export function eventsOfChanges(item: Json, head: Head, withText: boolean): ConversationEvent[] {
  if (!recordsChanges(head)) return [];
  const id = text(item.call_id ?? item.id) ?? '';
  const denied = item.status === 'declined';
  const failed = denied || item.status === 'failed' || item.success === false;
  const edits = editsInChanges(object(item.changes), withText);
  const made = (callId: string, some: FileEdit[]): ConversationEvent[] => {
    const replacements = withText ? some.flatMap((edit) => edit.replacements ?? []) : undefined;
    return [
      ...some.map((edit) => editOf(callId, edit, head)),
      { kind: 'result', callId, failed, denied, replacements },
    ];
  };
  if (!id.startsWith('exec-')) return made(id, edits);
  return edits.flatMap((edit, index): ConversationEvent[] => {
    const [callId, { path }] = [`${id}.${index}`, edit];
    const shown = withText ? path : undefined;
    const call = {
      kind: 'call',
      callId,
      tool: 'apply_patch',
      input: { path },
      text: shown,
    } as const;
    return [call, ...made(callId, [edit])];
  });
}
