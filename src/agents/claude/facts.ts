// What the sources found, already parsed and stripped of conversation text. Times are epoch ms.

import type { LastWord } from '../../core/reply/last-word.ts';
import type { Origin, Schedules } from '../../core/session/events.ts';
import type { Project } from '../../core/session/project.ts';
import type { PullRequestCheck } from '../../core/session/pull-requests.ts';
import type { Offer } from '../../core/session/request.ts';
import type {
  Doing,
  Failure,
  Folder,
  PullRequest,
  Tasks,
  TestOrBuild,
  Usage,
  WaitingOn,
} from '../../core/session/session.ts';
import type { Phase } from '../../core/session/turn.ts';
import type { ProcessCheck } from '../../system/processes.ts';

export interface Profile {
  dir: string;
  name: string;
}

/** One process in the live registry. */
export interface RegistryEntry {
  profile: Profile;
  pid: number;
  process: ProcessCheck;
  /** Its process is stopped, as by Ctrl+Z. */
  suspended?: boolean;
  /** Claude Code has written no entry for this process yet, and so it has no session id. */
  unregistered?: boolean;
  /** When its process was last seen running, if it was. */
  aliveAt?: number;
  /** Whether someone is attached to its background job, where that can be told. */
  isAttached?: boolean;
  /** tmux's id for its pane, such as `%3`. */
  pane?: string;
  tmuxSession?: string;
  sessionId: string;
  /** Set once the process has moved on to another session id. */
  sessionSince?: number;
  /** The session ids that it was seen to have before, the oldest first. */
  earlierIds?: string[];
  desktopId?: string;
  jobId?: string;
  /** Its id under Remote Control. */
  bridgeId?: string;
  /** `claude remote-control` runs it. */
  isWorker?: boolean;
  cwd?: string;
  version?: string;
  entrypoint?: string;
  background: boolean;
  startedAt: number;
  status?: 'busy' | 'waiting' | 'idle' | 'shell' | 'unknown';
  statusAt: number;
  waitingFor?: WaitingOn['kind'];
  promptedAt?: number;
  userTitle?: string;
  autoTitle?: string;
}

export interface Call {
  id: string;
  tool: string;
  at: number;
  doing: Doing;
  /** Set when the tool's whole purpose is to ask the user. */
  asks?: 'question' | 'plan';
  question?: string;
  runs?: TestOrBuild;
  /** The allow rule that would let it through, if it is a command known to be harmless. */
  rule?: string;
  /** It has been seen running, or it is a tool that never asks for permission. */
  allowed: boolean;
}

/** Where one line of conversation stands: the main one, or a subagent's. */
export interface Thread {
  phase: Phase;
  /** When the phase was last set or confirmed. */
  at: number;
  turnStartedAt: number;
  replyId?: string;
  /** Tool calls that have no result yet. */
  calls: Call[];
  doing?: Doing;
  failure?: Failure;
}

/** Its `Origin` is that of its latest record. */
export interface Transcript extends Origin {
  main: Thread;
  /** Sidechain records: all of a subagent's file, and in old versions part of the main one. */
  side: Thread;
  /** The earliest record read, which need not be the file's first. */
  firstAt?: number;
  lastAt: number;
  promptedAt?: number;
  interruptedAt?: number;
  clearedAt?: number;
  compactedAt?: number;

  skipsPermissions: boolean;
  /** These two are of the latest turn. */
  lastWord?: LastWord;
  failedCommand?: TestOrBuild;

  userTitle?: string;
  autoTitle?: string;
  /** Such as `(Branch 2)`: all that is kept of the title that `/branch` made up. */
  branchSuffix?: string;
  prs: PullRequest[];
  costUsd?: number;
  /** It has written its cost since it was last in use, as it does on ending. */
  isClosed?: boolean;
  tasks?: Tasks;
  backgroundAgents: number;
  /** The ids of the background agents whose launch was among the records read. */
  launchedAgents: string[];
  backgroundShells: string[];
  schedules?: Schedules;

  model?: string;
  contextTokens?: number;
  /** The most this model has been seen to hold, which can prove its window. */
  peakTokens: number;
  overflowed: boolean;
  /** Counted to notice a changed format. */
  seen: { replies: number; usages: number; calls: number; results: number };
}

export interface TranscriptFile {
  id: string;
  profile: Profile;
  path: string;
  /** Whether a running session would have an entry in this profile's registry. */
  registered: boolean;
  /** The folder the session started in, where that can be told; else the last one it was in. */
  cwd?: string;
  /** When the file was made, where the system knows. */
  bornAt?: number;
  /** When its process wrote the record that it ends on. */
  closedAt?: number;
  transcript: Transcript;
  subagents: Thread[];
  tasks?: Tasks;
}

export interface Job {
  profile: Profile;
  id: string;
  sessionId: string;
  status: 'working' | 'asks' | 'failed' | 'stopped' | 'idle';
  cwd?: string;
  branch?: string;
  worktree?: string;
  bridgeId?: string;
  createdAt?: number;
  updatedAt: number;
  userTitle?: string;
  autoTitle?: string;
  summary?: string;
  prs: PullRequest[];
}

export interface DesktopRecord {
  id: string;
  /** Its transcripts, the current one first. */
  sessionIds: string[];
  title?: string;
  cwd?: string;
  branch?: string;
  worktree?: string;
  model?: string;
  createdAt?: number;
  activeAt?: number;
  focusedAt?: number;
  /** When the file was written: the only time known for a record with no dates. */
  writtenAt: number;
  archived: boolean;
  starred: boolean;
  kept: boolean;
  asks: boolean;
  quitWhileAsking: boolean;
  summary?: string;
  failure?: Failure & { at: number };
  startingSince?: number;
  overflowed: boolean;
  prs: PullRequest[];
  parentId?: string;
  scheduledTaskId?: string;
  runsElsewhere: boolean;
}

/** What the plugin last said from inside a session. */
export interface Report {
  sessionId: string;
  /** False once the plugin has hung up. The report's figures then still hold, but its status does not. */
  connected: boolean;
  /** When it was last heard from. */
  at: number;
  status: 'busy' | 'waiting' | 'idle';
  statusAt: number;
  waitingFor?: WaitingOn['kind'];
  /** The open tool calls. Those not `allowed` have put a dialog up. */
  calls: (Call & { subagent: boolean })[];
  subagents: number;
  /** As of the last turn's end. */
  shells?: number;
  tasks?: Tasks;
  failure?: Failure & { at: number };
  context?: { tokens?: number; window: number; compactWindow?: number };
  costUsd?: number;
  cacheExpiresAt?: number;
  /** The requests that the plugin holds open for an answer from the board, the oldest first. */
  offers: Offer[];
}

export interface UsageReading extends Omit<Usage, 'profile'> {
  profile: Profile;
  at: number;
}

/** What `/autocompact` has saved in a profile's settings, by model. `*` is for any other. */
export type CompactWindows = ReadonlyMap<string, number | undefined>;

export interface Facts {
  profiles: Profile[];
  folders: Folder[];
  entries: RegistryEntry[];
  transcripts: TranscriptFile[];
  jobs: Job[];
  records: DesktopRecord[];
  /** The plugin's reports, which only a hub receives. */
  reports?: Report[];
  /** By working folder. */
  projects: ReadonlyMap<string, Project>;
  usage: UsageReading[];
  /** By the profile's folder. */
  compactWindows: ReadonlyMap<string, CompactWindows | undefined>;
  /** When `/exit` was typed, by session. */
  quits?: ReadonlyMap<string, number>;
  /** What is known of pull requests, by address. */
  prChecks: ReadonlyMap<string, PullRequestCheck>;
  unreadableFiles: number;
  skippedLines: number;
  unknownRecords: number;
  unwatchedFolders: number;
}
