// What history keeps. None of it is conversation text, or a command's arguments.

import type { Shell } from '../redact/command.ts';
import type { Tokens } from '../session/events.ts';
import type { State, WaitingOn } from '../session/session.ts';
import type { Interval } from './intervals.ts';

/** A number made of an agent's id, so that a record counts once however often it is copied. */
export type Key = number;

export interface Reply extends Tokens {
  key: Key;
  at: number;
}

/** `name` is a tool, a type of subagent, the rule that was refused, or a team that the session leads. */
export interface Occurrence {
  key: Key;
  at: number;
  kind: 'prompt' | 'error' | 'call' | 'subagent' | 'denial' | 'team';
  name: string;
}

/** A time of work, or of waiting for an answer, as a transcript shows it. Stored in `stretches`. */
export interface InferredInterval extends Interval {
  key: Key;
  state: 'working' | 'waiting';
}

/** A time in one state, as the hub saw it. Stored in `spells`. */
export interface ObservedInterval extends Interval {
  sessionId: string;
  state: State | 'asleep';
  /** When the state began. It is the same for every part of a wait that sleep or a restart has cut. */
  since: number;
  kind?: WaitingOn['kind'];
  tool?: string;
  /** A program and its known subcommand. */
  command?: string;
  rule?: string;
}

/** An agent's running total for a session, at some moment. */
export interface Cost {
  at: number;
  usd: number;
  /** When the total stood at zero, if the agent says. */
  countedFrom?: number;
}

export interface Labels {
  cwd?: string;
  project?: string;
  projectPath?: string;
  userTitle?: string;
  autoTitle?: string;
  branchSuffix?: string;
  /** Set for a teammate. */
  team?: string;
}

/** What a session's own transcript says about whether it is a fork. */
export interface Lineage {
  /** The last record that is marked as a copy. */
  copiedUntil?: number;
  /** The time by which it was writing records of its own. */
  ownFrom?: number;
}

/** For putting right what an earlier release stored. None of this is stored itself. */
export interface Corrections {
  /** The session that a sync tool's copy was taken for. */
  formerId?: string;
  /** Messages that are not the user's, and may have been counted as prompts. */
  notices: Pick<Occurrence, 'key' | 'at'>[];
  /** Commands, from call to result. A wait for one may have been named by a part, or by a value. */
  commands: (Interval & { shell: Shell; text: string })[];
}

/** What one page of a conversation adds to history. */
export interface HistoryBatch extends Labels {
  sessionId: string;
  replies: Reply[];
  occurrences: Occurrence[];
  inferred: InferredInterval[];
  costs: Cost[];
  lineage?: Lineage;
  corrections?: Corrections;
}

/** What the board knows of a session that its transcript may not. */
export interface BoardFacts extends Labels {
  sessionId: string;
  /** An alias, or the desktop app's title. */
  boardTitle?: string;
  cost?: Cost;
  crashedAt?: number;
}

export interface Observations {
  observed: ObservedInterval[];
  boardFacts: BoardFacts[];
}

/** One session's history within a period. Its intervals may reach outside. */
export interface SessionHistory extends Tokens {
  id: string;
  title: string | null;
  branchSuffix: string | null;
  project: string | null;
  projectPath: string | null;
  cwd: string | null;
  /** Its first and last record in the period. */
  firstAt: number;
  lastAt: number;
  inferred: Omit<InferredInterval, 'key'>[];
  observed: Omit<ObservedInterval, 'sessionId'>[];
  counts: { kind: Occurrence['kind']; name: string; count: number }[];
  /** Its own, and each of its teammates'. */
  costs: RunningTotal[];
  /** Some reply in the period is later than the last total that would include it. */
  isCostPartial: boolean;
}

/** A session's cost: its first total, its parent's at the fork, and the totals at the period's ends. */
export interface RunningTotal {
  first: number;
  inherited: number;
  before: number;
  after: number;
  /** When it was last given in the period. */
  at: number;
}

export interface History {
  pasts: SessionHistory[];
  /** The rules that the user's refusals speak against, in any period. */
  denied: ReadonlySet<string>;
}
