// What an agent says of its sessions. The board's rules see nothing else of it.
import type { Destination } from './destination.ts';
import type { Project } from './project.ts';
import type { PullRequestCheck } from './pull-requests.ts';
import type { Folder, Notice, Session, Usage } from './session.ts';

/** The public fields that the board works out, from marks and from the other sessions. */
// biome-ignore format: a list
type BoardField =
  | 'host' | 'stale' | 'joinedAt' | 'ownTitle' | 'project' | 'pile' | 'section' | 'needsAttention'
  | 'fold' | 'archive' | 'unread' | 'alias' | 'pinned' | 'snoozedUntil' | 'linkedPr' | 'takesMessages'
  | 'queued' | 'changes' | 'overlaps';

/** The rest come from the agent. The board adds only an alias and a linked pull request. */
export type AgentFields = Omit<Session, BoardField>;

/** One session at one instant. An unchanged session keeps its object, which spares the rules. */
export interface Snapshot {
  fields: AgentFields;
  project?: Project;
  /** It waits for the user, or says that it needs them. */
  needsUser: boolean;
  times: SessionTimes;
  /** The process that speaks for it, even if that has died. */
  process?: SessionProcess;
  /** Set once it has ended, if that left a trace. */
  closing?: Closing;
  /** The call that it waits for a permission to make, where that can be told. */
  waitingCall?: WaitingCall;
  /** Set if the agent lists it until the user removes it, as it does a background job. */
  listing?: Listing;
  /** History's key for it, which it lacks until it has a conversation. */
  conversationId?: string;
  /** A title that the conversation itself doesn't hold, for history to keep. */
  outsideTitle?: string;
  /** The agent's own folder that holds it. */
  profileDir?: string;
  /** The user is known to be attached to it, as to a background job. */
  isAttached?: boolean;
  /** Where Open leads. */
  destination: Destination;
  /** Which of its agent's controls apply to it. */
  can: Capability[];
}

export type Capability = 'stop' | 'remove' | 'adopt' | 'send';

/** In epoch ms, and 0 for what has not happened. */
export interface SessionTimes {
  beganAt: number;
  promptedAt: number;
  /** When the user last prompted, interrupted or focused it. */
  lookedAt: number;
  /** When its last turn finished, unless another has begun. */
  finishedAt: number;
  /** The last record of its conversation or its subagents'. */
  recordedAt: number;
}

export interface SessionProcess {
  pid: number;
  startedAt: number;
  isAlive: boolean;
  cwd?: string;
  /** When it last told of its state. */
  heardAt: number;
  tmuxSession?: string;
  /** It emptied its conversation to begin this one, so a pin and an alias follow it. */
  wasCleared: boolean;
}

export interface Closing {
  /** A process that was killed leaves no time. */
  at?: number;
  /** The user is known to have ended it. */
  isQuit?: boolean;
}

export interface WaitingCall {
  id: string;
  /** The programs that it would run. */
  command?: string;
  /** The allow rule that would let it through, if it is known to be harmless. */
  rule?: string;
}

/** What an agent's own list of sessions says of one. */
export interface Listing {
  starred?: boolean;
  archived?: boolean;
  kept?: boolean;
  /** It closed its last turn with a summary for the user. */
  hasSummary?: boolean;
  /** Set while nothing of it can be running, so that it is safe to remove. */
  restingSince?: number;
  /** For telling an older run of a schedule, or an attempt that was made again. */
  run?: { createdAt: number; scheduleId?: string; task?: string };
}

/** All that one agent has to say at one instant. */
export interface AgentState {
  snapshots: Snapshot[];
  notices: Notice[];
  folders: Folder[];
  usage: Usage[];
  /** What it knows of pull requests, by address. */
  prChecks: ReadonlyMap<string, PullRequestCheck>;
}

/** An idle, closed session of which nothing else is known, for an agent to build on. */
export function blankFields(agent: string, id: string, title: string, at: number): AgentFields {
  // biome-ignore format: a table
  return {
    agent, id, title, transcriptId: null, cwd: null, branch: null, worktree: null, profile: null,
    where: 'terminal', parentId: null, jobId: null, remoteUrl: null, adoptable: false,
    appUrl: null,
    state: 'idle', live: false, certain: true, waitingOn: null, error: null, ended: null,
    suspended: false, wakesAt: null, prompted: true, processes: 0, since: at, lastActiveAt: at,
    openedAt: null, closedAt: null, evidence: [], request: null, doing: null, line: null,
    asks: false, failedCommand: null,
    tasks: null, subagents: 0, shells: 0, context: null, contextLevel: null, compactedAt: null,
    overflowed: false, costUsd: null, cacheExpiresAt: null, prs: [],
  };
}
