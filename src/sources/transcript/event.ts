import type { Call, Origin } from '../../core/facts.ts';
import type { Failure, PullRequest, Tasks } from '../../core/session.ts';

/** What one record means. No conversation text gets this far. */
export type Meaning =
  | { kind: 'prompt'; skipsPermissions: boolean }
  /** Something other than the user starts a turn, such as a background task that has ended. */
  | { kind: 'wake' }
  | { kind: 'interrupt' }
  | { kind: 'command'; clears: boolean }
  | { kind: 'results'; callIds: string[]; shell?: string; agent?: string; endedTask?: string }
  | {
      kind: 'reply';
      id?: string;
      model?: string;
      tokens?: number;
      calls: Call[];
      tasks?: Tasks | null;
      ending: 'final' | 'unmarked' | 'more';
    }
  | { kind: 'failure'; failure: Failure; overflowed: boolean }
  /** Claude Code closes a turn by itself, with no reply from the model. */
  | { kind: 'abandon' }
  | { kind: 'end'; backgroundAgents?: number }
  | { kind: 'retry' }
  | { kind: 'progress'; callId?: string }
  | { kind: 'compaction'; before: number; after?: number }
  | { kind: 'aside' };

export type MeaningOf<Kind> = Extract<Meaning, { kind: Kind }>;

export interface Happening {
  kind: 'happening';
  meaning: Meaning;
  at: number;
  sidechain: boolean;
  origin: Origin;
  /** A background task whose end this record reports. */
  endedTask?: string;
}

export type Note =
  | { kind: 'title'; by: 'userTitle' | 'autoTitle'; title?: string }
  | { kind: 'pull-request'; prs: PullRequest[] }
  | { kind: 'cost'; usd?: number };

export type Event =
  Happening | Note | { kind: 'bookkeeping' | 'warm-up' | 'unknown' | 'unreadable' };
