// A conversation in no agent's own format. Live state, history and its pages are folds over these.
import type { Failure, PullRequest, Tasks } from './session.ts';

/** One line or row of an agent's log, decoded. */
export interface EventRecord {
  /** Only a `conversation` record is one that a fork would copy. */
  kind: 'conversation' | 'bookkeeping' | 'unknown' | 'unreadable';
  /** The same in every copy of the record. */
  id?: string;
  /** The record that it follows, in a log that a rewind can branch. Null if it is a first one. */
  parentId?: string | null;
  /** Zero for an undated record. */
  at: number;
  /** Whether a subagent wrote it. Some logs mix those in with the session's own. */
  sidechain: boolean;
  origin: Origin;
  /** In the order in which they happened. */
  events: ConversationEvent[];
}

/** As `Conversations.read` gives it. Its `offset` is the same whichever way it is read. */
export interface PlacedRecord extends EventRecord {
  offset: number;
}

/** Where a record says that it was written. */
export interface Origin {
  recordedId?: string;
  forkedFrom?: string;
  cwd?: string;
  branch?: string;
  entrypoint?: string;
  version?: string;
  background?: boolean;
  /** The agent team that it leads or belongs to, and its name there unless it leads. */
  team?: string;
  teammate?: string;
}

/** `text`, `details`, `output` and `replacements` are present only for a reader that asks for text. */
export type ConversationEvent = TurnEvent | Detail;

export type EventOf<Kind> = Extract<ConversationEvent, { kind: Kind }>;

/** Events that can start, continue or end a turn. */
export type TurnEvent =
  /** A `queued` prompt joins the turn under way. A `warmUp` is the agent's own, to fill a cache. */
  | {
      kind: 'prompt';
      text?: string;
      images?: number;
      queued?: true;
      warmUp?: true;
      skipsPermissions?: boolean;
    }
  /** Something other than the user starts a turn, such as a background task that has ended. */
  | { kind: 'wake'; text?: string; output?: string }
  /** One reply may come as several events with the same `replyId`. */
  | { kind: 'reply'; text?: string; replyId?: string; ending: 'final' | 'unmarked' | 'more' }
  | {
      kind: 'result';
      callId?: string;
      failed: boolean;
      denied: boolean;
      output?: string;
      /** An edit as it was made, which may say more than its call did. */
      replacements?: Replacement[];
      /** For `Conversations.of`. */
      subagentId?: string;
    }
  | { kind: 'progress'; callId?: string }
  | { kind: 'retry' }
  | { kind: 'compaction'; before: number; after?: number }
  /** A command of the agent's own, which the model doesn't see. */
  | { kind: 'command'; clears: boolean; text?: string; output?: string }
  | { kind: 'end'; backgroundAgents?: number }
  | { kind: 'interrupt'; text?: string }
  | { kind: 'failure'; text?: string; failure: Failure; overflowed: boolean }
  /** The agent closes a turn by itself, with no reply from the model. */
  | { kind: 'abandon'; text?: string };

type Detail =
  | {
      kind: 'call';
      /** Its command, file, question or plan. */
      text?: string;
      /** The rest of its input. */
      details?: string;
      callId: string;
      tool: string;
      input: CallInput;
      /** Set when the tool's whole purpose is to ask the user. */
      asks?: 'question' | 'plan';
      /** The type of subagent that it starts. */
      subagent?: string;
    }
  /** A call changes a file, unless its result has `failed`. */
  | { kind: 'edit'; callId: string; path: string; replacements?: Replacement[] }
  /** Repeated as a reply grows. In a record with no reply, it is a subagent's. */
  | { kind: 'usage'; replyId?: string; model?: string; tokens: Tokens }
  | { kind: 'title'; by: 'userTitle' | 'autoTitle' | 'branchSuffix'; title?: string }
  /** The session's running total, and when that stood at zero. */
  | { kind: 'cost'; usd?: number; countedFrom: number }
  | { kind: 'pull-request'; prs: PullRequest[] }
  | { kind: 'tasks'; tasks?: Tasks }
  | { kind: 'background-start'; of: 'shell' | 'agent'; taskId: string }
  | { kind: 'background-end'; taskId: string }
  | { kind: 'schedules'; schedules: Schedules }
  | { kind: 'team'; name: string; leads: boolean; startsTeammate: boolean };

/** The parts of a tool's input that a label or a rule may draw on. No fold keeps them as they are. */
export interface CallInput {
  path?: string;
  command?: string;
  description?: string;
  url?: string;
  question?: string;
}

/** One part of a file before and after an edit, with the number of its first line if that is known. */
export interface Replacement {
  before: string;
  after: string;
  beforeLine?: number;
  afterLine?: number;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
  cacheCreationTokens: number;
  cacheReadTokens: number;
}

/** What has been read of one schedule. Each record adds its own fields to those of earlier ones. */
export interface Schedule {
  /** Its first time, and null once that has come or it is cancelled. */
  firstAt?: number | null;
  /** The time after its last firing, which holds only if it repeats for that long. */
  againAt?: number;
  repeatsUntil?: number;
}

export type Schedules = Record<string, Schedule>;
