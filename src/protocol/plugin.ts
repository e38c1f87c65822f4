// What passes between the hub and the plugin. A session outlives many hubs, so this only ever grows.
// Calls are held open rather than streamed: beside a mod that hooks HTTP, a stream arrives only whole.
import type { PaneView } from '../core/board/pane-view.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';

/** How long the hub keeps each kind of call open when it has nothing to say. */
export const SYNC_FOR = MINUTE;
export const HOLD_FOR = 9 * MINUTE;
/** Between one call and the next, a session still counts as being there. */
export const PLUGIN_RETURNS_WITHIN = 2 * SECOND;

/** Names, counts and times. None of a conversation's text has a place in it. */
export interface SessionReport {
  sessionId: string;
  configDir?: string;
  status: 'busy' | 'waiting' | 'idle';
  statusAt: number;
  waitingFor?: string;
  calls: { id: string; tool: string; at: number; subagent: boolean; asks: boolean }[];
  subagents: number;
  shells?: number;
  tasks?: { done: number; total: number };
  failure?: { error: string; at: number };
  context?: { tokens?: number; window: number; compactWindow?: number };
  costUsd?: number;
  cacheExpiresAt?: number;
  limits: { kind: string; percentUsed: number; resetsAt?: string }[];
  limitsAt?: number;
}

export interface Sync<Report = SessionReport> {
  link: string;
  report: Report;
  pane: boolean;
  seen?: string;
}

export interface Synced extends PaneView {
  takesAnswers: boolean;
  readOnly?: boolean;
  /** Sent back as `seen`, to wait for something else. */
  tag: string;
}

/** What the plugin learns once, from the one program of ours that it runs. */
export interface Introduction {
  stateDir: string;
  language: string;
  /** Why the hub could not be started, in words. */
  problem?: string;
}
