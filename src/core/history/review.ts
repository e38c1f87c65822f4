// What the review gives. docs/review.md describes it, and programs depend on it: only add.
import type { Tokens } from '../session/events.ts';
import type { Interval } from './intervals.ts';

export interface Times {
  workingMs: number;
  /** Null where no wait is known, but the hub was not there to rule one out. */
  waitingMs: number | null;
  /** The part of `workingMs` that the hub didn't watch, which may hide waits for a permission. */
  unmeasuredMs: number;
}

export interface Figures extends Times, Tokens {
  prompts: number;
  toolCalls: number;
  subagents: number;
  errors: number;
  costUsd: number | null;
  /** The agent has given no cost for some of the replies, so `costUsd` is only the least it can be. */
  isCostPartial: boolean;
}

export interface ProjectLabel {
  /** With as much of its path as tells it from the review's other projects. */
  project: string;
  projectPath: string | null;
}

export interface Totals extends Figures {
  sessions: number;
  /** How many of them have a partial cost, or none. */
  uncostedSessions: number;
}

export interface Segment extends Interval {
  state: 'working' | 'waiting' | 'error';
}

export interface ReviewedSession extends Figures, ProjectLabel {
  id: string;
  agent: string;
  title: string;
  cwd: string | null;
  startedAt: number;
  endedAt: number;
  timeline: Segment[];
}

export interface Wait {
  /** Null where the transcript didn't say. */
  tool: string | null;
  command: string | null;
  count: number;
  waitingMs: number;
  rule: string | null;
  /** There would be a rule, but the user has refused this command. */
  denied: boolean;
}

export interface Count {
  name: string;
  count: number;
}

/** In bytes of transcript. */
export interface Progress {
  done: number;
  total: number;
}

export interface Review {
  version: 1;
  period: { from: string; to: string; zone: string };
  /** Set while transcripts are still being read, and the figures are not yet whole. */
  indexing: Progress | null;
  totals: Totals;
  days: (Times & { date: string })[];
  hours: (Times & { hour: number })[];
  projects: (Totals & ProjectLabel)[];
  agents: (Totals & { agent: string })[];
  tools: Count[];
  subagents: Count[];
  waits: Wait[];
  sessions: ReviewedSession[];
}

export const HISTORY_FAULTS = [
  'history-corrupt',
  'history-newer',
  'history-unavailable',
  'history-locked',
] as const;
export type HistoryFault = (typeof HISTORY_FAULTS)[number];

export const tokensIn = (tokens: Tokens) =>
  tokens.inputTokens + tokens.outputTokens + tokens.cacheCreationTokens + tokens.cacheReadTokens;

export const activeMs = ({ workingMs, waitingMs }: Times) => workingMs + (waitingMs ?? 0);
