import { clean, hostOf, lastName } from './clean.ts';
import { nameCommand } from './command.ts';
import type { Call } from './facts.ts';
import type { Activity, Doing } from './session.ts';
import { LINE_LENGTH } from './thresholds.ts';

/** The few parts of a tool's input that a label may draw on. */
export interface CallInput {
  path?: string;
  command?: string;
  description?: string;
  url?: string;
  question?: string;
}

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

export const ASKING_TOOLS = new Map<string, Call['asks']>([
  ['AskUserQuestion', 'question'],
  ['ExitPlanMode', 'plan'],
  ['exit_plan_mode', 'plan'],
]);

/** These run for long by nature and need no permission, so their silence suggests nothing. */
const PATIENT_TOOLS = new Set(['Agent', 'Task', 'TaskOutput', 'AgentOutputTool', 'BashOutput']);

export const askedBy = (tool: string) => ASKING_TOOLS.get(tool);

export function describeCall(id: string, tool: string, input: CallInput, at: number): Call {
  const asks = askedBy(tool);
  return {
    id,
    tool,
    at,
    doing: doingOf(tool, input),
    asks,
    question: asks && input.question ? clean(input.question, LINE_LENGTH) : undefined,
    allowed: PATIENT_TOOLS.has(tool),
  };
}

function doingOf(tool: string, input: CallInput): Doing {
  const activity = ACTIVITIES.get(tool);
  switch (activity) {
    case 'editing':
    case 'writing':
    case 'reading':
      return { activity, subject: cleaned(input.path && lastName(input.path)) };
    case 'running': {
      const { name, isTest } = nameCommand(input.command ?? '');
      const note = cleaned(input.description);
      return { activity: isTest ? 'testing' : activity, subject: cleaned(name), note };
    }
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
