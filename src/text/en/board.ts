// Words for sessions and the board, shared by every surface.

import type { ManualStep } from '../../core/session/destination.ts';
import type {
  Activity,
  ApiCause,
  ArchiveHold,
  ArchiveReason,
  ContextLevel,
  Ending,
  Failure,
  Finding,
  Folder,
  NoticeCode,
  Pile,
  PullRequest,
  Signal,
  State,
  Where,
} from '../../core/session/session.ts';
import { alerts } from './alerts.ts';
import { plural } from './plural.ts';
import { queue } from './queue.ts';
import { remotes } from './remotes.ts';
import { restore } from './restore.ts';
import { rowChanges } from './row-changes.ts';

type Each<Key extends string, Value = string> = Record<Key, Value>;

export const board = {
  locale: 'en',
  remotes,
  restore,
  alerts,
  changes: rowChanges,
  queue,
  pile: {
    'needs-you': 'Needs you',
    stuck: 'Stuck?',
    unread: 'Unread',
    working: 'Working',
    recent: 'Recent',
    archive: 'Settled',
  } satisfies Each<Pile>,
  snoozed: 'Snoozed',
  pinned: 'Pinned',
  state: {
    working: 'Working',
    waiting: 'Waiting',
    error: 'Error',
    idle: 'Idle',
  } satisfies Each<State>,
  where: {
    terminal: 'terminal',
    vscode: 'VS Code',
    desktop: 'desktop',
    background: 'background',
    automated: 'automated',
  } satisfies Each<Where>,

  permission: (tool: string | undefined, subagent: boolean) =>
    `${subagent ? 'A subagent needs' : 'Needs'} permission${tool ? ` for ${tool}` : ''}`,
  teammatePermission: (name: string, tool: string | undefined) =>
    `${name} needs permission${tool ? ` for ${tool}` : ''}`,
  maybePermission: (tool: string | undefined) =>
    `May be waiting for a permission${tool ? ` for ${tool}` : ''}`,
  waiting: {
    question: 'Asked a question',
    plan: 'Wants a plan approved',
    dialog: 'Has a dialog open',
  },
  saysItNeedsYou: 'Says it needs you',
  failure: {
    api: 'Stopped on an error',
    limit: 'Stopped at the usage limit',
    start: 'Failed to start',
    crash: 'Crashed',
  } satisfies Each<Failure['kind']>,
  cause: {
    login: 'Logged out: run /login',
    billing: 'Stopped with no credit left',
    'too-long': 'Too large to send: run /compact',
    model: 'Its model is unavailable: run /model',
    overloaded: 'Stopped: the API is overloaded',
    server: 'Stopped on a server error',
    network: 'Stopped: the API can’t be reached',
  } satisfies Each<ApiCause>,
  resets: (time: string) => `resets ${time}`,
  ended: {
    'mid-turn': 'Closed mid-turn',
    question: 'Closed with a question open',
    error: 'Closed after an error',
  } satisfies Each<Ending>,
  finished: 'Finished',
  asksYou: 'Asks you',
  failedCommand: { test: 'Tests failed', build: 'Build failed' },
  wakesIn: (duration: string) => `Wakes in ${duration}`,
  suspended: 'Suspended: fg resumes it',
  stillWaiting: (count: number) => plural(count, 'still waits', 'still wait'),
  closed: 'Closed',
  stoppedJob: 'Stopped',
  notPrompted: 'Not prompted yet',
  guess: 'a guess',
  shells: (count: number) => plural(count, 'shell'),
  subagents: (count: number) => `${plural(count, 'subagent')} at work`,
  processes: (count: number) => `open in ${count} processes`,
  automatedRuns: (count: number) => plural(count, 'automated run'),

  doing: {
    editing: (file) => `Editing ${file ?? 'a file'}`,
    writing: (file) => `Writing ${file ?? 'a file'}`,
    reading: (file) => `Reading ${file ?? 'a file'}`,
    searching: () => 'Searching the code',
    testing: (command) => `Running tests${command ? ` (${command})` : ''}`,
    running: (command) => `Running ${command ?? 'a command'}`,
    fetching: (host) => `Fetching ${host ?? 'a page'}`,
    'searching-web': () => 'Searching the web',
    connector: (name) => `Using ${name ?? 'a connector'}`,
    delegating: () => 'Starting a subagent',
    planning: () => 'Planning',
    tool: (name) => `Using ${name ?? 'a tool'}`,
    thinking: () => 'Thinking',
    retrying: () => 'Retrying after an API error',
    starting: () => 'Starting',
  } as Each<Activity, (subject?: string) => string>,
  quoted: (words: string) => `“${words}”`,
  step: (step: string) => `Step: ${step}`,
  lastSeen: (ago: string, doing: string) => `Last seen ${ago}: ${doing}`,

  context: (percent: string) => `context ${percent}`,
  level: {
    notice: '',
    'hand-off': 'time to hand off',
    soon: 'compacts soon',
  } satisfies Each<ContextLevel>,
  compacted: (ago: string) => `compacted ${ago}`,
  cacheWarm: (time: string) => `cache warm for ${time}`,
  prState: { open: 'open', merged: 'merged', closed: 'closed', unknown: '' } satisfies Each<
    PullRequest['state']
  >,

  archiveReason: {
    settled: 'Settled by you',
    archived: 'Archived in the app',
    idle: 'Idle for over a week',
    'older-run': 'An older run of a scheduled task',
    retried: 'Failed, and tried again since',
    'prs-done': 'Its pull requests are done',
  } satisfies Each<ArchiveReason>,
  suggested: 'suggested',
  heldBy: {
    'open-pr': 'has an open pull request',
    pinned: 'pinned',
    kept: 'marked to keep',
    unread: 'last report unread',
    child: 'a child session is in use',
  } satisfies Each<ArchiveHold>,

  signal: {
    registry: 'Live registry',
    daemon: 'Daemon',
    process: 'Process',
    lock: 'Lock file',
    title: 'Terminal title',
    plugin: 'Plugin',
    job: 'Job record',
    desktop: 'Desktop record',
    transcript: 'Transcript',
    subagents: 'Subagents',
  } satisfies Each<Signal>,
  finding: {
    working: 'working',
    waiting: 'waiting',
    idle: 'idle',
    shell: 'idle, with a background shell',
    'no-status': 'gives no state',
    'no-entry': 'no entry, so no process',
    alive: 'running',
    died: 'gone without a clean exit',
    rebooted: 'from before the last boot',
    unchecked: 'can’t be checked from here',
    asks: 'asks for you',
    failed: 'the last turn failed',
    stopped: 'stopped',
    starting: 'starting',
    calling: 'a tool call has no result yet',
    finished: 'the last turn finished',
    empty: 'no turn yet',
  } satisfies Each<Finding>,
  decided: 'decided',
  pileBecause: (pile: string, reason: string) => `${pile}: ${reason}`,
  because: {
    waits: 'it can’t go on without your answer',
    attached: 'it still waits, and counts again 5 min after you left it',
    dialog: 'a dialog has been left open',
    saysSo: 'its job or the desktop app says so',
    failed: 'it ended in an error',
    suspended: 'its process was suspended during a turn',
    silent: (duration: string) => `no record for ${duration}`,
    works: 'it or one of its subagents is at work',
    unread: 'a turn finished after you last looked',
    newDialog: 'its dialog has been open for less than a minute',
    notPrompted: 'it has had no prompt',
    seen: 'nothing has finished since you last looked',
    closed: 'it is not running, and has nothing unread',
  },
  uncertain: (agent: string) => `${agent} has not confirmed this state, so it is a guess.`,

  folder: {
    registry: 'Running sessions',
    transcripts: 'Transcripts',
    jobs: 'Background jobs',
    desktop: 'Desktop app',
  } satisfies Each<Folder['kind']>,
  found: 'found',
  notFound: 'not found',
  noSessions: 'No sessions in the last 7 days.',
  noSessionsAdvice:
    'Start Claude Code, Codex or Copilot CLI anywhere and it will appear. If yours are kept elsewhere, run rookery config add with --claude-dir, --sessions-dir, --codex-dir or --copilot-dir.',
  notice: {
    'no-transcripts': () =>
      'No transcript folder was found, so titles, doing labels and context are missing. Run rookery config add with --claude-dir or --projects-dir, or set CLAUDE_CONFIG_DIR.',
    'context-unreadable': () =>
      'Token counts can’t be read, so context is hidden. The transcript format may have changed: please report it with the output of rookery doctor.',
    'tools-unreadable': () =>
      'Tool calls can’t be read, so doing labels are missing. The transcript format may have changed: please report it with the output of rookery doctor.',
    'status-unreadable': (count) =>
      `The status of ${plural(count, 'running session')} is one that Rookery doesn’t know, so the transcript decides instead. Please report it with the output of rookery doctor.`,
    'daemon-unreadable': (_, agent) =>
      `${agent}’s daemon did not answer as expected, so its files decide instead, and a wait for approval may be a guess. Please report it with the output of rookery doctor.`,
    'records-undated': () =>
      'Many desktop records have no dates, so archive suggestions are off. The app’s format may have changed: please report it with the output of rookery doctor.',
    'files-unreadable': (count) =>
      `${plural(count, 'file')} could not be read. The last good reading stands, where there was one.`,
    'runs-elsewhere': (count) =>
      `${plural(count, 'desktop session')} ran on another machine. With no transcript here, there is no activity or context to show.`,
    'not-watching': (count) =>
      `${plural(count, 'folder')} can’t be watched, so changes there take a few seconds to show. Check that you may read them. On Linux, raise fs.inotify.max_user_watches or max_user_instances.`,
    'reply-unsent': queue.notice,
    'marks-corrupt': (_, path) =>
      `${path} is damaged, and has been left as it is. New marks last only until the hub stops. To start afresh, move that file away and run rookery restart.`,
    'marks-newer': (_, path) =>
      `${path} is from a newer Rookery, and has been left as it is. New marks last only until the hub stops. Upgrade Rookery to get your marks back.`,
    'marks-unavailable': (_, path) =>
      `${path} can’t be opened, so marks can be neither shown nor saved. Check its permissions and the free disk space.`,
  } as Each<Exclude<NoticeCode, `${string}-failed`>, (count: number, path: string) => string>,

  phoneWarning:
    'It is plain HTTP, and whoever has the token can run code as you. Use a network that you trust, or a tunnel.',

  went: (place: string) => `Switched to ${place}.`,
  openingApp: 'Opening it in the Claude app.',
  tmuxPane: (pane: string) => `tmux pane ${pane}`,
  process: (pid: number) => `process ${pid}`,
  detour: {
    attach: 'It runs in the background. Attach to it from any terminal.',
    resume: 'It is not running. Resume it from a terminal.',
    adopt: 'A Remote Control worker runs it. Open it at claude.ai/code, or adopt it.',
    'no-folder': 'Its folder is gone or does not answer, so it can’t be resumed there.',
    'no-program': 'Its program is not on Rookery’s PATH. Run this in a terminal that has it.',
    detached: 'It is in a tmux, zellij or screen session that no terminal is attached to.',
    terminal: 'It runs in a terminal that Rookery can’t bring to the front.',
    vscode: 'It runs in VS Code, but the code command could not be run.',
    desktop: 'It runs in its agent’s desktop app, which has given it no link. Look for it there.',
    automated: 'A script is running it, so it has no screen to go to.',
    unknown:
      'Rookery can’t see its process. It may be running in a container or on another machine.',
    elsewhere: 'It runs on another machine, in a window that Rookery can’t bring here.',
    'read-only':
      'With --read-only, Rookery says where a session is, and leaves going there to you.',
    demo: 'This session is made up. With a real one, you would be in its pane, tab or window now.',
  } satisfies Each<ManualStep>,

  justNow: 'just now',
  underAMinute: '<1 min',
  minutes: (count: number) => `${count} min`,
  hours: (count: number) => `${count} h`,
  days: (count: number) => plural(count, 'day'),
  ago: (duration: string) => `${duration} ago`,
};

export type BoardWords = typeof board;
