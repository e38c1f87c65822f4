import { clean, lastName } from '../../../core/redact/clean.ts';
import { nameCommand } from '../../../core/redact/command.ts';
import type { EventOf } from '../../../core/session/events.ts';
import type { Activity, Doing, TestOrBuild } from '../../../core/session/session.ts';
import { TITLE_LENGTH } from '../../../core/thresholds.ts';

const ACTIVITIES: [RegExp, Activity][] = [
  [/^(exec|exec_command|write_stdin|wait|shell|shell_command)$/, 'running'],
  [/^(view_image|read_file)$/, 'reading'],
  [/^(grep_files|list_dir)$/, 'searching'],
  [/^web_search$/, 'searching-web'],
  [/^(\w+_agents?|send_input|send_message|followup_task)$/, 'delegating'],
  [/^update_plan$/, 'planning'],
  [/^(request_user_input|tool_search)/, 'thinking'],
];

const named = (command: string) =>
  nameCommand(command, process.platform === 'win32' ? 'PowerShell' : 'Bash');
const cleaned = (words?: string, length?: number) => (words && clean(words, length)) || undefined;

export function doingOf({ tool, input }: Pick<EventOf<'call'>, 'tool' | 'input'>): Doing {
  const { command, path, description } = input;
  const file = cleaned(path && lastName(path));
  if (tool === 'apply_patch' || (tool === 'exec' && path)) {
    return { activity: 'editing', subject: file };
  }
  if (command) {
    const { name, isTest } = named(command);
    const activity = isTest ? 'testing' : 'running';
    return { activity, subject: cleaned(name, TITLE_LENGTH), note: cleaned(description) };
  }
  const activity = ACTIVITIES.find(([pattern]) => pattern.test(tool))?.[1];
  if (activity) return { activity, subject: activity === 'reading' ? file : undefined };
  const connector = /^mcp__(.+?)__/.exec(tool)?.[1];
  return { activity: connector ? 'connector' : 'tool', subject: cleaned(connector ?? tool) };
}

export function testOrBuild(command: string): TestOrBuild | undefined {
  const { isTest, isBuild } = named(command);
  return isTest ? 'test' : isBuild ? 'build' : undefined;
}
