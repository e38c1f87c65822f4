// The parts of a record that only a person reading the conversation needs.
import type { EventOf, Replacement } from '../../../core/session/events.ts';
import {
  amount,
  blocks,
  type Json,
  object,
  objects,
  text,
} from '../../../system/json-lines/json.ts';
import { isDelegating, isEditing } from './calls.ts';

/** Not a pattern, which would take quadratic time over many opening tags. */
function inTag(words: string, tag: string): string | undefined {
  const [start, end] = [words.indexOf(`<${tag}>`), words.lastIndexOf(`</${tag}>`)];
  return (start >= 0 && end > start && words.slice(start + tag.length + 2, end)) || undefined;
}

/** As the user typed it: `/model opus`, or `! ls`. */
export function commandIn(words: string): string | undefined {
  const [name, shell] = [inTag(words, 'command-name'), inTag(words, 'bash-input')];
  if (name) return `${name.replace(/^\/?/, '/')} ${inTag(words, 'command-args') ?? ''}`.trim();
  return shell && `! ${shell.trim()}`;
}

export function shownOfCommand(words: string): Partial<EventOf<'command'>> {
  const streams = ['local-command-stdout', 'local-command-stderr', 'bash-stdout', 'bash-stderr'];
  const output = streams.flatMap((tag) => inTag(words, tag) ?? []).join('\n');
  return { text: commandIn(words), output };
}

/** What a background task or a teammate says. */
export function shownOfNotice(words = ''): Partial<EventOf<'wake'>> {
  const summary = inTag(words, 'summary') ?? / summary="([^"]{1,200})"/.exec(words)?.[1];
  if (summary) return { text: summary, output: inTag(words, 'result') };
  const said = words.replace(/<\/?[\w-]+(?: [^<>]{0,300})?>/g, '').trim();
  return { text: said.split('\n', 1)[0], output: said.includes('\n') ? said : undefined };
}

export function shownOfCall(tool: string, input: Json): Partial<EventOf<'call'>> {
  const questions = objects(input.questions).flatMap(({ question, options }) => [
    text(question) ?? '',
    ...objects(options).map(({ label }) => `• ${text(label) ?? ''}`),
  ]);
  const { command, plan, file_path, notebook_path, url, pattern, query, subject } = input;
  const gists = [command, plan, file_path, notebook_path, url, pattern, query, subject];
  const gist = questions.join('\n') || text([...gists, input.description, input.skill].find(text));
  if (isDelegating(tool)) return { text: gist ?? '', details: text(input.prompt) };
  if (questions.length > 0 || isEditing(tool)) return { text: gist ?? '' };
  const rest = Object.entries(input).filter(([name, value]) => value !== gist && name !== 'todos');
  const todos = objects(input.todos).map(
    ({ status, content }) => `${status === 'completed' ? '☑' : '☐'} ${text(content) ?? ''}`,
  );
  const fields = rest.map(([name, value]) => `${name}: ${text(value) ?? jsonOf(value)}`);
  return { text: gist ?? '', details: [...todos, ...fields].join('\n') || undefined };
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // It is nested deeper than the stack.
    return '⋯';
  }
}

export function replacementsIn(input: Json): Replacement[] {
  return (input.edits ? objects(input.edits) : [input]).map((edit) => ({
    before: text(edit.old_string) ?? '',
    after: text(edit.new_string ?? edit.content ?? edit.new_source) ?? '',
  }));
}

/** `outcome` is the record's `toolUseResult`, which Claude Code keeps for its own display. */
export function shownOfResult(result: Json, outcome: Json): Partial<EventOf<'result'>> {
  const subagentId = text(outcome.agentId);
  if (outcome.status === 'async_launched') return { subagentId };
  const answers = Object.values(object(outcome.answers)).flatMap((answer) => text(answer) ?? []);
  const said = blocks(result.content).flatMap((block) => text(block.text) ?? []);
  const [words = ''] = (answers.length > 0 ? answers : said)
    .join('\n')
    .split('<system-reminder>', 1);
  const replacements = objects(outcome.structuredPatch).map(replacementOf);
  return { output: inTag(words, 'tool_use_error') ?? words, subagentId, replacements };
}

/** A hunk has whole lines, their neighbours and their numbers, which the call lacks. */
function replacementOf({ lines, oldStart, newStart }: Json): Replacement {
  const side = (signs: string) =>
    (Array.isArray(lines) ? lines : [])
      .filter((line) => typeof line === 'string' && signs.includes(line.charAt(0)))
      .map((line) => `${line.slice(1)}\n`)
      .join('');
  return {
    before: side(' -'),
    after: side(' +'),
    beforeLine: amount(oldStart),
    afterLine: amount(newStart),
  };
}
