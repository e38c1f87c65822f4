// What can be done to an agent's sessions. Every change goes through the agent's own program or API.
import type { RefusalCode } from '../core/session/refusal.ts';
import type { Answer, Asking } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import type { Defaults, Skill, StartRequest, StartSetting } from '../core/session/start.ts';
import type { ShellCommand } from '../core/shell.ts';

/** The methods that take an id are called only for a session whose snapshot `can` do that. */
export interface AgentControl {
  stop?(id: string): Promise<unknown>;
  remove?(id: string): Promise<unknown>;
  /** Takes it over as a background session, and returns the job's id. */
  adopt?(id: string, isStillRunning: () => Promise<boolean>): Promise<string>;
  /**
   * Prompts a session that is at rest. It returns false if the session can't take it just now, and
   * is asked again after the next change. Unless it returns true, the prompt must never arrive.
   */
  send?(id: string, text: string): Promise<boolean>;
  /** Starts a background session, and returns the job's id. The hub has checked its folder. */
  start?(request: StartRequest, imagePaths: string[], findJob: FindJob): Promise<string>;
  /**
   * As `start`, for an agent that has no jobs. Returns the session's id, or nothing if just now it
   * can start one only in a terminal.
   */
  startWithoutJob?(request: StartRequest, imagePaths: string[]): Promise<string | undefined>;
  /** The command that starts a session in a terminal, and its id if that is known beforehand. */
  commandFor?(
    request: StartRequest,
    imagePaths: string[],
  ): Promise<{ id?: string; command: ShellCommand }>;
  /** For a session whose command could not name it. */
  rename?(id: string, name: string): Promise<unknown>;
  /** The settings of a start that it doesn't have. */
  readonly lacks?: StartSetting[];
  /** Absent where requests come through the plugin. */
  readonly requests?: AgentRequests;
  profiles(): string[];
  /** What the user's settings would give a session started in this folder. */
  defaults(cwd: string, profile?: string): Promise<Defaults>;
  skills(cwd: string, profile?: string): Promise<Skill[]>;
}

/** By the id in a snapshot's `request`. A reply goes through `send` instead. */
export interface AgentRequests {
  /** Undefined once it has been answered or withdrawn. */
  find(id: string): Promise<Asking | undefined>;
  /** Returns false if another answer came first. */
  answer(id: string, answer: Answer): Promise<boolean>;
}

/** A job's row on a board that is up to date. */
export type FindJob = (jobId: string) => Promise<Session | undefined>;

/** The agent did not do what it was asked. With a `field`, that part of the request is the cause. */
export class AgentFailure extends Error {
  readonly why: RefusalCode;
  readonly field?: keyof StartRequest;

  constructor(why: RefusalCode, detail = '', field?: keyof StartRequest) {
    super(detail);
    this.why = why;
    this.field = field;
  }
}
