// What every surface receives. docs/api.md describes it, and programs depend on it: only add.
import type { Offer } from './request.ts';

export const PILES = ['needs-you', 'stuck', 'unread', 'working', 'recent', 'archive'] as const;
export type Pile = (typeof PILES)[number];
export type Section = 'pinned' | 'needs-you' | 'active' | 'snoozed' | 'settled';
export type State = 'working' | 'waiting' | 'error' | 'idle';
export type Where = 'terminal' | 'vscode' | 'desktop' | 'background' | 'automated';

export interface WaitingOn {
  kind: 'permission' | 'question' | 'plan' | 'dialog';
  tool?: string;
  subagent?: true;
}

export const API_CAUSES = [
  'login',
  'billing',
  'too-long',
  'model',
  'overloaded',
  'server',
  'network',
] as const;
export type ApiCause = (typeof API_CAUSES)[number];

export interface Failure {
  kind: 'api' | 'limit' | 'start' | 'crash';
  /** For `api`, where Claude Code's words tell it. */
  cause?: ApiCause;
  resetsAt?: number;
}

/** What was left unfinished when the session's process went away. */
export type Ending = 'mid-turn' | 'question' | 'error';

export interface Context {
  tokens: number;
  window: number;
  estimated: boolean;
  /** Set when Claude is expected to compact within less than the model's window. */
  compactWindow?: number;
  /** Claude Code itself gave every figure, through the plugin. */
  reported?: true;
}
export type ContextLevel = 'notice' | 'hand-off' | 'soon';

export interface PullRequest {
  url: string;
  number: number;
  state: 'open' | 'merged' | 'closed' | 'unknown';
  closedAt?: number;
}

export type Activity =
  | 'editing'
  | 'writing'
  | 'reading'
  | 'searching'
  | 'testing'
  | 'running'
  | 'fetching'
  | 'searching-web'
  | 'connector'
  | 'delegating'
  | 'planning'
  | 'tool'
  | 'thinking'
  | 'retrying'
  | 'starting';

export interface Doing {
  activity: Activity;
  /** A file's name, a program with its subcommand, a host, a connector or a tool. */
  subject?: string;
  /** Claude's own description of a shell command. */
  note?: string;
}

export interface Tasks {
  done: number;
  total: number;
  step?: string;
}

export type Signal =
  'registry' | 'process' | 'plugin' | 'job' | 'desktop' | 'transcript' | 'subagents';
export type Finding =
  | 'working'
  | 'waiting'
  | 'idle'
  | 'shell'
  | 'no-status'
  | 'no-entry'
  | 'alive'
  | 'died'
  | 'rebooted'
  | 'unchecked'
  | 'asks'
  | 'failed'
  | 'stopped'
  | 'starting'
  | 'calling'
  | 'finished'
  | 'empty';

export interface Evidence {
  signal: Signal;
  finding: Finding;
  at: number | null;
  decided: boolean;
}

export type ArchiveReason = 'settled' | 'archived' | 'idle' | 'older-run' | 'retried' | 'prs-done';
export type ArchiveHold = 'open-pr' | 'pinned' | 'kept' | 'unread' | 'child';

export interface Archive {
  reason: ArchiveReason;
  suggested: boolean;
  /** Why a session that would be suggested is not. */
  heldBy: ArchiveHold | null;
}

export interface Session {
  /** On another machine, its id there, then `@` and the host. */
  id: string;
  /** The `--remote` that it runs on, or null for this machine. */
  host: string | null;
  /** Its host is out of reach, so this is only what was last heard of it. */
  stale: boolean;
  /** When this hub last began to hear from its host. What happened before that is no news. */
  joinedAt: number | null;
  /** Claude Code's own id for it, which only for a desktop session differs from `id`. */
  transcriptId: string | null;
  title: string;
  project: string;
  cwd: string | null;
  branch: string | null;
  worktree: string | null;
  /** Named only when several profiles are read. */
  profile: string | null;
  where: Where;
  parentId: string | null;
  /** Set for a background session that `claude attach`, `stop` and `rm` take. */
  jobId: string | null;
  /** Its page at claude.ai/code, if it has Remote Control. */
  remoteUrl: string | null;
  /** `claude remote-control` runs it, so it has to be adopted before it can be attached to. */
  adoptable: boolean;

  state: State;
  live: boolean;
  certain: boolean;
  waitingOn: WaitingOn | null;
  error: Failure | null;
  ended: Ending | null;
  prompted: boolean;
  processes: number;
  since: number;
  lastActiveAt: number;
  /** When it closed, where the plugin was there to tell. */
  closedAt: number | null;
  evidence: Evidence[];
  /** What can be answered from the board, with `--allow-answers`. */
  request: Offer | null;

  pile: Pile;
  section: Section;
  needsAttention: boolean;
  fold: 'automated' | 'quiet' | null;
  archive: Archive | null;
  /** A turn finished or failed after the user last looked, whatever pile it is in. */
  unread: boolean;
  alias: string | null;
  pinned: boolean;
  snoozedUntil: number | 'woken' | null;

  doing: Doing | null;
  /** Claude's question, or the app's or the job's summary. */
  line: string | null;
  tasks: Tasks | null;
  subagents: number;
  shells: number;
  context: Context | null;
  contextLevel: ContextLevel | null;
  compactedAt: number | null;
  /** It has run out of context, so it may be too full to answer. */
  overflowed: boolean;
  costUsd: number | null;
  /** When its prompt cache goes cold, if it is known to be warm. */
  cacheExpiresAt: number | null;
  prs: PullRequest[];
  /** The one among them that the user linked by hand. */
  linkedPr: string | null;
}

export type NoticeCode =
  | 'no-transcripts'
  | 'context-unreadable'
  | 'tools-unreadable'
  | 'status-unreadable'
  | 'records-undated'
  | 'files-unreadable'
  | 'runs-elsewhere'
  | 'not-watching'
  | 'marks-corrupt'
  | 'marks-newer'
  | 'marks-unavailable';

export interface Notice {
  code: NoticeCode;
  count: number;
  path?: string;
}

export interface Folder {
  kind: 'registry' | 'transcripts' | 'jobs' | 'desktop';
  path: string;
  found: boolean;
}

/** How much of one of the plan's limits is used. */
export interface Usage {
  profile: string | null;
  limit: '5-hour' | '7-day';
  percent: number;
  resetsAt: number;
}

export type Trouble =
  | 'unreachable'
  | 'silent'
  | 'refused'
  | 'host-key'
  | 'no-ssh'
  | 'missing'
  | 'older'
  | 'newer'
  | 'hub-failed'
  | 'garbled'
  | 'same-hub'
  | 'no-hub';

/** Another machine, and how the link to it stands. */
export interface Remote {
  host: string;
  state: 'connecting' | 'online' | 'offline';
  since: number;
  /** Why it is offline, and the last line that ssh or that machine said about it. */
  trouble: Trouble | null;
  detail: string | null;
  /** How many of its rows could not be read, or had no room. */
  omitted: number;
}

export interface Board {
  version: 1;
  sessions: Session[];
  notices: Notice[];
  folders: Folder[];
  usage: Usage[];
  /** Only with `--remote`. */
  remotes?: Remote[];
}
