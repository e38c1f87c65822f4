// What every coding agent gives Rookery. docs/architecture.md says how to add one.
import type { Clock } from '../core/clock.ts';
import type { Conversations } from '../core/session/conversation.ts';
import type { AgentState } from '../core/session/snapshot.ts';
import type { AgentControl } from './control.ts';

export interface Agent {
  /** As its sessions' `agent`. */
  readonly name: string;
  /** Starts noticing changes. It is called before the first `read`, so that none is missed. */
  watch(onChange: () => void): void;
  /**
   * Looks for what no event announces, and returns whether there may be news. A `brief` look is for
   * killed processes and lost events alone, and not for new folders or settings.
   */
  poll(brief?: boolean): Promise<boolean>;
  /** Catches up with its files, daemon or database: all of it at first, then what has changed. */
  read(options?: ReadOptions): Promise<void>;
  /** What the last `read` found, as it stands at the clock's instant. It does no I/O. */
  stateAt(clock: Clock): AgentState;
  /** Its conversations as events, read from a cursor. History and peek know them only so. */
  readonly conversations: Conversations;
  /** What `rookery doctor` reports of the last `read`. */
  diagnose(): Diagnosis;
  /** Absent where sessions can only be looked at. */
  readonly control?: AgentControl;
  close(): void;
}

export interface ReadOptions {
  /** Sessions to read however old they are. */
  ids?: Iterable<string>;
  /** Read every session, however old. */
  all?: boolean;
  /**
   * Lets it leave sessions out, if that is quicker. `listed` needs only those that it lists apart
   * from their conversations. `in-use` needs all but closed terminals, save any that ended together.
   */
  only?: 'listed' | 'in-use';
  /** Look at everything again, without waiting for an event. */
  afresh?: boolean;
}

export interface Diagnosis {
  /** The agent's version, once for each session that names one. */
  versions: string[];
  counts: [Counted, number][];
}

type Counted =
  | 'entries'
  | 'locks'
  | 'alive'
  | 'loaded'
  | 'transcripts'
  | 'jobs'
  | 'records'
  | 'unreadableFiles'
  | 'skippedLines'
  | 'unknownRecords';
