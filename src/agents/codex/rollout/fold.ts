// Folds a rollout's records into what the board needs of it.

import { clean } from '../../../core/redact/clean.ts';
import { type LastWord, lastWordOf } from '../../../core/reply/last-word.ts';
import type { ConversationEvent, EventOf, EventRecord } from '../../../core/session/events.ts';
import { mergePullRequests } from '../../../core/session/pull-requests.ts';
import type * as board from '../../../core/session/session.ts';
import {
  endCall,
  isOpen,
  type Phase,
  phaseAfter,
  turnEventOf,
} from '../../../core/session/turn.ts';
import { LINE_LENGTH, SECOND } from '../../../core/thresholds.ts';
import { amount, type Json, object, text } from '../../../system/json-lines/json.ts';
import { commandIn } from './calls.ts';
import { doingOf, testOrBuild } from './doing.ts';
import { pathIn } from './head.ts';
import { wordsOf } from './records.ts';

const MOST = { calls: 64, prs: 50 };
const THINKING = { activity: 'thinking' } as const;

/** A call with no result yet. */
export interface OpenCall {
  id: string;
  tool: string;
  at: number;
  doing: board.Doing;
  runs?: board.TestOrBuild;
  question?: string;
  /** It asks to run outside the sandbox. */
  escalates: boolean;
}

export interface Limit {
  minutes: number;
  percent: number;
  resetsAt: number;
}

/** Its lists are replaced and never changed, so that a shallow copy stays as it was. */
export interface Activity {
  phase: Phase;
  /** The turn's start was recorded, so its end will be. The oldest versions record neither. */
  isBracketed?: boolean;
  at: number;
  turnStartedAt: number;
  promptedAt: number;
  interruptedAt: number;
  compactedAt: number;
  calls: OpenCall[];
  doing?: board.Doing;
  /** A question that it has put to the user without stopping for the answer. */
  aside?: { question: string; at: number };
  failure?: board.Failure;
  overflowed?: boolean;
  lastWord?: LastWord;
  failedCommand?: board.TestOrBuild;
  tasks?: board.Tasks;
  prs: board.PullRequest[];
  cwd?: string;
  neverAsks?: boolean;
  contextTokens?: number;
  contextWindow?: number;
  plan?: { at: number; limits: Limit[] };
}

// biome-ignore format: a table
export const newActivity = (): Activity => ({
  phase: 'new', at: 0, turnStartedAt: 0, promptedAt: 0, interruptedAt: 0, compactedAt: 0,
  calls: [], prs: [],
});

/** `line` is the record as Codex wrote it, for what no event carries. */
export function fold(activity: Activity, record: EventRecord, line: Json): void {
  const { at } = record;
  if (!at) return;
  const payload = object(line.payload);
  const item = payload.type === 'item_completed' ? object(payload.item) : payload;
  for (const event of record.events) addEvent(activity, event, at, item);
  advance(activity, record);
  addDetails(activity, line.type === 'event_msg' ? item.type : line.type, item, at);
}

function advance(activity: Activity, record: EventRecord): void {
  const event = turnEventOf(record);
  if (!event) return;
  const wasOpen = isOpen(activity.phase);
  // A command that outlives its turn is recorded when it ends.
  if (event.kind === 'result' && !wasOpen && activity.phase !== 'new') return;
  const phase = phaseAfter(activity.phase, event, activity.isBracketed && event.kind === 'reply');
  if (!phase) return;
  if (!wasOpen) activity.turnStartedAt = record.at;
  activity.phase = phase;
  activity.at = Math.max(activity.at, record.at);
  activity.failure = event.kind === 'failure' ? event.failure : undefined;
  if (!isOpen(phase)) Object.assign(activity, { calls: [], isBracketed: false });
}

function addEvent(activity: Activity, event: ConversationEvent, at: number, item: Json): void {
  switch (event.kind) {
    case 'wake':
      Object.assign(activity, { calls: [], isBracketed: true, turnStartedAt: at, doing: THINKING });
      break;
    case 'prompt':
      Object.assign(activity, { promptedAt: at, doing: THINKING, aside: undefined });
      Object.assign(activity, { lastWord: undefined, failedCommand: undefined });
      break;
    case 'reply':
      activity.lastWord = lastWordOf(wordsOf(item)) ?? activity.lastWord;
      activity.doing = THINKING;
      break;
    case 'call':
      addCall(activity, event, at, item);
      break;
    case 'result':
      endCall(activity, event);
      break;
    case 'interrupt':
      Object.assign(activity, { interruptedAt: at, aside: undefined });
      break;
    case 'failure':
      activity.overflowed = event.overflowed;
      break;
    case 'compaction':
      Object.assign(activity, { compactedAt: at, contextTokens: undefined, overflowed: false });
      break;
    case 'usage':
      activity.overflowed = false;
      break;
    case 'tasks':
      activity.tasks = event.tasks;
      break;
    case 'pull-request':
      activity.prs = mergePullRequests(activity.prs, event.prs).slice(-MOST.prs);
  }
}

function addCall(activity: Activity, call: EventOf<'call'>, at: number, item: Json): void {
  const { callId: id, tool, input, asks } = call;
  const question = input.question && clean(input.question, LINE_LENGTH);
  const doing = doingOf(call);
  const open: OpenCall = {
    id,
    tool,
    at,
    doing,
    // A script succeeds whatever its commands do. Each of those has a record of its own.
    runs: input.command && tool !== 'exec' ? testOrBuild(input.command) : undefined,
    question: asks && (question ?? ''),
    escalates: /(require|with)_escalated/.test(text(item.arguments ?? item.input) ?? ''),
  };
  activity.calls = [...activity.calls, open].slice(-MOST.calls);
  activity.doing = doing;
}

function addDetails(activity: Activity, type: unknown, item: Json, at: number): void {
  switch (type) {
    case 'turn_context':
      activity.cwd = pathIn(item.cwd) ?? activity.cwd;
      activity.neverAsks = item.approval_policy === 'never';
      break;
    case 'task_started':
      activity.contextWindow = amount(item.model_context_window) || activity.contextWindow;
      break;
    case 'token_usage_record':
      measure(activity, item.usage);
      break;
    case 'token_count': {
      const { last_token_usage, model_context_window } = object(item.info);
      measure(activity, last_token_usage);
      activity.contextWindow = amount(model_context_window) || activity.contextWindow;
      const limits = limitsIn(object(item.rate_limits), at);
      if (limits.length > 0) activity.plan = { at, limits };
      break;
    }
    case 'AgentMessage': {
      const [first] = Array.isArray(item.questions) ? item.questions : [];
      const question = text(object(first).title);
      if (question) activity.aside = { question: clean(question, LINE_LENGTH), at };
      break;
    }
    case 'exec_command_end':
    case 'CommandExecution': {
      const runs = typeof item.exit_code === 'number' && testOrBuild(commandIn(item.command));
      if (!runs) break;
      activity.failedCommand = item.exit_code === 0 ? undefined : runs;
      activity.calls = activity.calls.map((call) => ({ ...call, runs: undefined }));
    }
  }
}

function measure(activity: Activity, usage: unknown): void {
  activity.contextTokens = amount(object(usage).total_tokens) || activity.contextTokens;
}

/** Some models have limits of their own, under another `limit_id`. */
function limitsIn({ limit_id, primary, secondary }: Json, at: number): Limit[] {
  if ((limit_id ?? 'codex') !== 'codex') return [];
  return [object(primary), object(secondary)].flatMap((limit) => {
    const [percent, minutes] = [amount(limit.used_percent), amount(limit.window_minutes) ?? 0];
    const seconds = amount(limit.resets_at) ?? at / SECOND + (amount(limit.resets_in_seconds) ?? 0);
    return percent === undefined
      ? []
      : { minutes, percent, resetsAt: Math.round(seconds * SECOND) };
  });
}
