// Copilot CLI's tools: the events of a call, and what a row says of one.
import { clean, hostOf, lastName, printable } from '../../../core/redact/clean.ts';
import { nameCommand } from '../../../core/redact/command.ts';
import type { ConversationEvent, EventOf } from '../../../core/session/events.ts';
import type { Activity } from '../../../core/session/session.ts';
import { TITLE_LENGTH } from '../../../core/thresholds.ts';
import { type Json, object, text } from '../../../system/json-lines/json.ts';
import type { CallLabel } from './turn.ts';

const NAME_LENGTH = 100;
const PATCHED = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;

const ACTIVITIES: [RegExp, Activity][] = [
  [/^(edit|str_replace(_editor)?|apply_patch)$/, 'editing'],
  [/^create$/, 'writing'],
  [/^view$/, 'reading'],
  [/^(grep|rg|glob)$/, 'searching'],
  [/(bash|powershell)$/, 'running'],
  [/^web_fetch$/, 'fetching'],
  [/web_search$/, 'searching-web'],
  [/^(task|\w+_agents?)$/, 'delegating'],
  [/^(update_todo|exit_plan_mode)$/, 'planning'],
  [/^(ask_user|report_intent)$/, 'thinking'],
];
const ASKS: Record<string, 'question' | 'plan'> = { ask_user: 'question', exit_plan_mode: 'plan' };

const activityOf = (tool: string) => ACTIVITIES.find(([pattern]) => pattern.test(tool))?.[1];

export function eventsOfCall(data: Json, withText: boolean): ConversationEvent[] {
  const callId = text(data.toolCallId) ?? '';
  const tool = printable(text(data.toolName) ?? '', NAME_LENGTH);
  const given = object(data.arguments);
  // A patch is given as plain text.
  const patch = tool === 'apply_patch' ? text(given.input ?? data.arguments) : undefined;
  const edits = editsOf(tool, given, patch, withText);
  const asks = Object.hasOwn(ASKS, tool) ? ASKS[tool] : undefined;
  const input = {
    path: text(given.path) ?? edits[0]?.path,
    command: activityOf(tool) === 'running' ? text(given.command) : undefined,
    description: text(given.description),
    url: text(given.url),
    question: asks && text(given.message ?? given.question ?? given.summary),
  };
  const { command, question, path, url, description } = input;
  const gist = [command, question, given.pattern, path, url, given.query, description].find(text);
  const call: ConversationEvent = {
    kind: 'call',
    callId,
    tool,
    input,
    asks,
    subagent: tool === 'task' ? printable(text(given.agent_type) ?? tool, NAME_LENGTH) : undefined,
    text: withText ? (text(gist) ?? '') : undefined,
    details: withText ? (patch ?? text(given.prompt)) : undefined,
  };
  return [call, ...edits.map((edit) => ({ kind: 'edit' as const, callId, ...edit }))];
}

function editsOf(tool: string, given: Json, patch: string | undefined, withText: boolean) {
  if (patch) return [...patch.matchAll(PATCHED)].map(([, path = '']) => ({ path }));
  const path = text(given.path);
  const isEdit = /^(editing|writing)$/.test(activityOf(tool) ?? '') && given.command !== 'view';
  if (!path || !isEdit) return [];
  const [before = '', after = ''] = [given.old_str, given.new_str ?? given.file_text].map(text);
  return [{ path, replacements: withText ? [{ before, after }] : undefined }];
}

export function labelOf({ tool, input }: EventOf<'call'>): CallLabel {
  const { command, path, url, description } = input;
  const cleaned = (words?: string, length?: number) => (words && clean(words, length)) || undefined;
  if (command) {
    const { name, isTest, isBuild } = nameCommand(command, tool === 'bash' ? 'Bash' : 'PowerShell');
    const [subject, note] = [cleaned(name, TITLE_LENGTH), cleaned(description)];
    return {
      doing: { activity: isTest ? 'testing' : 'running', subject, note },
      runs: isTest ? 'test' : isBuild ? 'build' : undefined,
    };
  }
  const activity = activityOf(tool);
  if (!activity) return { doing: { activity: 'tool', subject: cleaned(tool) } };
  const file = activity === 'searching' ? undefined : path && lastName(path);
  return { doing: { activity, subject: url ? hostOf(url) : cleaned(file) } };
}
