import { clean, hostOf, lastName } from '../../../core/redact/clean.ts';
import { isShell, nameCommand } from '../../../core/redact/command.ts';
import type { CallInput } from '../../../core/session/events.ts';
import type { Activity, Doing } from '../../../core/session/session.ts';
import { LINE_LENGTH, TITLE_LENGTH } from '../../../core/thresholds.ts';
import type { Call } from '../facts.ts';

const ACTIVITIES = new Map<string, Activity>([
  ['Edit', 'editing'],
  ['MultiEdit', 'editing'],
  ['NotebookEdit', 'editing'],
  ['Write', 'writing'],
  ['Read', 'reading'],
  ['NotebookRead', 'reading'],
  ['Grep', 'searching'],
  ['Glob', 'searching'],
  ['LS', 'searching'],
  ['Bash', 'running'],
  ['PowerShell', 'running'],
  ['WebFetch', 'fetching'],
  ['WebSearch', 'searching-web'],
  ['Agent', 'delegating'],
  ['Task', 'delegating'],
  ['TodoWrite', 'planning'],
  ['TaskCreate', 'planning'],
  ['TaskUpdate', 'planning'],
  ['TaskList', 'planning'],
  ['EnterPlanMode', 'planning'],
  ['ExitPlanMode', 'planning'],
  ['exit_plan_mode', 'planning'],
  ['AskUserQuestion', 'thinking'],
  ['ToolSearch', 'thinking'],
]);

const ASKING_TOOLS = new Map<string, Call['asks']>([
  ['AskUserQuestion', 'question'],
  ['ExitPlanMode', 'plan'],
  ['exit_plan_mode', 'plan'],
]);

/** These run for long by nature and need no permission, so their silence suggests nothing. */
const PATIENT_TOOLS = new Set(['Agent', 'Task', 'TaskOutput', 'AgentOutputTool', 'BashOutput']);

export const askedBy = (tool: string) => ASKING_TOOLS.get(tool);
export const isDelegating = (tool: string) => ACTIVITIES.get(tool) === 'delegating';
export const isEditing = (tool: string) => /^(editing|writing)$/.test(ACTIVITIES.get(tool) ?? '');

export function describeCall(id: string, tool: string, input: CallInput, at: number): Call {
  const asks = askedBy(tool);
  return {
    id,
    tool,
    at,
    ...(ACTIVITIES.get(tool) === 'running' ? runOf(tool, input) : { doing: doingOf(tool, input) }),
    asks,
    question: asks && input.question ? clean(input.question, LINE_LENGTH) : undefined,
    allowed: PATIENT_TOOLS.has(tool),
  };
}

function runOf(tool: string, input: CallInput): Pick<Call, 'doing' | 'runs'> {
  const { name, isTest, isBuild } = nameCommand(input.command ?? '', isShell(tool) ? tool : 'Bash');
  const subject = name && clean(name, TITLE_LENGTH);
  return {
    doing: { activity: isTest ? 'testing' : 'running', subject, note: cleaned(input.description) },
    runs: isTest ? 'test' : isBuild ? 'build' : undefined,
  };
}

function doingOf(tool: string, input: CallInput): Doing {
  const activity = ACTIVITIES.get(tool);
  switch (activity) {
    case 'editing':
    case 'writing':
    case 'reading':
      return { activity, subject: cleaned(input.path && lastName(input.path)) };
    case 'fetching':
      return { activity, subject: cleaned(hostOf(input.url ?? '')) };
    case undefined: {
      const connector = /^mcp__(?:claude_ai_)?(.+?)__/.exec(tool)?.[1];
      return { activity: connector ? 'connector' : 'tool', subject: cleaned(connector ?? tool) };
    }
    default:
      return { activity };
  }
}

const cleaned = (text: string | undefined) => (text && clean(text)) || undefined;
