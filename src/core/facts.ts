// What the sources found, already parsed and stripped of conversation text. Times are epoch ms.
import type { PullRequestCheck } from './pull-requests.ts';
import type { Offer } from './request.ts';
import type { Doing, Failure, Folder, PullRequest, Tasks, Usage, WaitingOn } from './session.ts';

export interface Profile {
  dir: string;
  name: string;
}

export type ProcessCheck = 'alive' | 'died' | 'rebooted' | 'unchecked';

/** One process in the live registry. */
export interface Entry {
  profile: Profile;
  pid: number;
  process: ProcessCheck;
  /** When its process was last seen running, if it was. */
  aliveAt?: number;
  /** tmux's id for its pane, such as `%3`. */
  pane?: string;
  sessionId: string;
  /** Set once the process has moved on to another session id. */
  sessionSince?: number;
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
  /** The allow rule that would let it through, if it is a command known to be harmless. */
  rule?: string;
  /** It has been seen running, or it is a tool that never asks for permission. */
  allowed: boolean;
}

export type Phase = 'new' | 'working' | 'replied' | 'finished' | 'stopped' | 'failed';

/** Where one line of conversation stands: the main one, or a subagent's. */
export interface Thread {
  /** `replied` is a reply with no stop reason, which may or may not be the turn's last. */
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

/** Where a record says it was written. A transcript has that of its latest. */
export interface Origin {
  recordedId?: string;
  forkedFrom?: string;
  cwd?: string;
  branch?: string;
  entrypoint?: string;
  version?: string;
}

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

  userTitle?: string;
  autoTitle?: string;
  prs: PullRequest[];
  costUsd?: number;
  tasks?: Tasks;
  backgroundAgents: number;
  /** Those of them whose launch was read. */
  launchedAgents: string[];
  backgroundShells: string[];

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
  /** Once it has hung up, its figures still stand but its state does not. */
  connected: boolean;
  /** When it was last heard from. */
  at: number;
  status: 'busy' | 'waiting' | 'idle';
  statusAt: number;
  waitingFor?: WaitingOn['kind'];
  /** Those not `allowed` have put a dialog up. */
  calls: (Call & { subagent: boolean })[];
  subagents: number;
  /** As of the last turn's end. */
  shells?: number;
  tasks?: Tasks;
  failure?: Failure & { at: number };
  context?: { tokens?: number; window: number; compactWindow?: number };
  costUsd?: number;
  cacheExpiresAt?: number;
  /** What it holds open for an answer from the board, the oldest first. */
  offers: Offer[];
}

export interface Project {
  name: string;
  worktree?: string;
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
  entries: Entry[];
  transcripts: TranscriptFile[];
  jobs: Job[];
  records: DesktopRecord[];
  /** Only a hub has any. */
  reports?: Report[];
  /** By working folder. */
  projects: ReadonlyMap<string, Project>;
  usage: UsageReading[];
  /** By the profile's folder. */
  compactWindows: ReadonlyMap<string, CompactWindows | undefined>;
  /** What is known of pull requests, by address. */
  prChecks: ReadonlyMap<string, PullRequestCheck>;
  unreadableFiles: number;
  skippedLines: number;
  unknownRecords: number;
  unwatchedFolders: number;
}
