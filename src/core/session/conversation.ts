// How an agent's conversations are found and read, whether they are files or rows.
import type { PlacedRecord } from './events.ts';

export interface Conversations {
  /** What the `path` of each starts with. History shows only those that are under one of these. */
  roots(): string[];
  /** Every session's and subagent's that was written to since then. It needs no `Agent.read`. */
  list(writtenSince: number): Promise<Conversation[]>;
  /** That of a session on the board, or of a subagent that it started, if it has one yet. */
  of(sessionId: string, subagentId?: string): Promise<Conversation | undefined>;
  /** Those of all the subagents that a session on the board has started. */
  subagentsOf?(sessionId: string): Promise<Conversation[]>;
  /** The next page of its events. It rejects if they can't be read. */
  read(conversation: Conversation, options?: PageOptions): Promise<EventPage>;
  /**
   * A shortcut for a search, which otherwise reads every page: the records that may have what is
   * sought, newest first and with their text. It throws if they can't be read.
   */
  sift?(conversation: Conversation, sought: Sought): Iterable<PlacedRecord>;
}

/**
 * Any of some folded texts, in a message, a title, a branch or a folder; or the titles; or the
 * first record that has a folder.
 */
export type Sought = { texts: string[] } | 'titles' | 'opening';

export interface Conversation {
  /** Its file, or any other name that lasts. History stores it. */
  path: string;
  /** What stands for its session's id if nothing else tells it. */
  name: string;
  /** Absent if only its records can tell. */
  sessionId?: string;
  /** By which `of` finds a subagent's. */
  subagentId?: string;
  /**
   * An `internal` one is a subagent of the agent's own, whose time is not the session's work.
   * A `copy` is a sync tool's, beside the one that is still written to.
   */
  role: 'main' | 'copy' | 'subagent' | 'internal';
  /** In the units of a cursor's `offset`. It or `writtenAt` changes whenever the conversation does. */
  size: number;
  writtenAt: number;
}

/**
 * A place in a conversation, stored as JSON. `offset`, such as a byte or a row's id, measures
 * progress. The rest is the agent's own, such as what tells it that a file was rewritten.
 * History stores its own state beside it, as `memory`.
 */
export type Cursor = { offset: number; memory?: never };

export interface PageOptions {
  /** From an earlier page. Without one, it reads from the start, or from the end if `backward`. */
  cursor?: Cursor;
  /** Newest first. */
  backward?: boolean;
  /** Going backward with no cursor, it starts here, at any offset, and not at the end. */
  before?: number;
  /** Without it no event has `text`, and a long result's record may give that `result` alone. */
  text?: boolean;
}

export interface EventPage {
  records: PlacedRecord[];
  cursor: Cursor;
  /** Nothing lies beyond this page for now. */
  isLast: boolean;
  /** The conversation was rewritten since the cursor was given, so this is its first page again. */
  restarted: boolean;
}
