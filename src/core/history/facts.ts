// What history keeps. None of it is conversation text, or a command's arguments.
import type { State, WaitingOn } from '../session.ts';
import type { Interval } from './intervals.ts';

/** A number made of an id of Claude Code's, so that a record counts once however often it is copied. */
export type Key = number;

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
  cacheCreationTokens: number;
  cacheReadTokens: number;
}

export interface Reply extends Tokens {
  key: Key;
  at: number;
}

/** Something that is counted. `name` is a tool, a type of subagent, or the rule that was refused. */
export interface Occurrence {
  key: Key;
  at: number;
  kind: 'prompt' | 'error' | 'call' | 'subagent' | 'denial';
  name: string;
}

/** A time of work, or of waiting for an answer, as a transcript shows it. */
export interface Stretch extends Interval {
  key: Key;
  state: 'working' | 'waiting';
}

/** A time in one state, as the hub saw it. */
export interface Spell extends Interval {
  sessionId: string;
  state: State | 'asleep';
  /** When the state began, which the parts of a wait that sleep or a restart has cut have in common. */
  since: number;
  kind?: WaitingOn['kind'];
  tool?: string;
  /** A program and its known subcommand. */
  command?: string;
  rule?: string;
}

/** Claude Code's running total for a session, at some moment. */
export interface Cost {
  at: number;
  usd: number;
}

export interface Labels {
  cwd?: string;
  project?: string;
  userTitle?: string;
  autoTitle?: string;
}

/** What some more of one transcript has told. */
export interface Harvest extends Labels {
  sessionId: string;
  replies: Reply[];
  occurrences: Occurrence[];
  stretches: Stretch[];
  costs: Cost[];
}

/** What the board knows of a session that its transcript may not. */
export interface Sighting extends Labels {
  sessionId: string;
  /** An alias, or the desktop app's title. */
  boardTitle?: string;
  cost?: Cost;
  crashedAt?: number;
}

export interface Observations {
  spells: Spell[];
  sightings: Sighting[];
}

/** One session's history within a period. Its intervals may reach outside. */
export interface Past extends Tokens {
  id: string;
  title: string | null;
  project: string | null;
  cwd: string | null;
  /** Its first and last record in the period. */
  firstAt: number;
  lastAt: number;
  stretches: Omit<Stretch, 'key'>[];
  spells: Omit<Spell, 'sessionId'>[];
  counts: { kind: Occurrence['kind']; name: string; count: number }[];
  /** Its running totals: the first ever, what its parent had spent, and those at the period's ends. */
  cost?: { first: number; inherited: number; before: number; after: number };
}

export interface History {
  pasts: Past[];
  /** The rules that the user's refusals speak against, in any period. */
  denied: ReadonlySet<string>;
}
