import { latest } from '../../../core/clock.ts';
import { printable } from '../../../core/redact/clean.ts';
import { lastWordOf } from '../../../core/reply/last-word.ts';
import type {
  ConversationEvent,
  EventOf,
  EventRecord,
  Origin,
} from '../../../core/session/events.ts';
import { LONGEST_PATH } from '../../../core/session/project.ts';
import { mergePullRequests } from '../../../core/session/pull-requests.ts';
import { turnEventOf } from '../../../core/session/turn.ts';
import { LABEL_LENGTH } from '../../../core/thresholds.ts';
import type { Transcript } from '../facts.ts';
import { mergeSchedules } from '../session/schedule.ts';
import { advance, newThread } from './thread.ts';

const MOST_PULL_REQUESTS = 50;
const MOST_TASKS = 50;

export function newTranscript(): Transcript {
  return {
    main: newThread(),
    side: newThread(),
    lastAt: 0,
    skipsPermissions: false,
    prs: [],
    backgroundAgents: 0,
    launchedAgents: [],
    backgroundShells: [],
    peakTokens: 0,
    overflowed: false,
    seen: { replies: 0, usages: 0, calls: 0, results: 0 },
  };
}

export const isWarmUp = ({ events: [first] }: EventRecord) =>
  first?.kind === 'prompt' && first.warmUp === true;

/** Whether a record shows the session in use. An undated one must not make an old session look new. */
export const isActivity = (record: EventRecord) =>
  record.at > 0 &&
  (record.kind === 'conversation' ? !isWarmUp(record) : turnEventOf(record) !== undefined);

/** The size of the context that a reply was given, if its record says. */
export function contextOf({ events }: EventRecord): { tokens: number; model?: string } | undefined {
  const usage = events.find((event) => event.kind === 'usage');
  if (!usage) return undefined;
  const { inputTokens, cacheCreationTokens, cacheReadTokens } = usage.tokens;
  const tokens = inputTokens + cacheCreationTokens + cacheReadTokens;
  return tokens > 0 ? { tokens, model: usage.model } : undefined;
}

/** Adds the records of one reading. Parts that reach the board are replaced, never changed in place. */
export function fold(transcript: Transcript, records: EventRecord[]): void {
  for (const record of records) addRecord(transcript, record);
  noteLastWord(transcript, records);
}

function addRecord(transcript: Transcript, record: EventRecord): void {
  if (isActivity(record)) addActivity(transcript, record);
  for (const event of record.events) {
    if (event.kind === 'title') transcript[event.by] = event.title;
    else if (event.kind === 'cost') [transcript.costUsd, transcript.isClosed] = [event.usd, true];
    else if (event.kind === 'pull-request') {
      transcript.prs = mergePullRequests(transcript.prs, event.prs).slice(-MOST_PULL_REQUESTS);
    }
  }
}

/** Fills in what the tail lacked from what was found before it. */
export function foldEarlier(transcript: Transcript, earlier: Transcript): void {
  transcript.userTitle ??= earlier.userTitle;
  transcript.autoTitle ??= earlier.autoTitle;
  transcript.branchSuffix ??= earlier.branchSuffix;
  transcript.forkedFrom ??= earlier.forkedFrom;
  transcript.team ??= earlier.team;
  transcript.schedules = mergeSchedules(earlier.schedules, transcript.schedules);
  transcript.firstAt = earlier.firstAt ?? transcript.firstAt;
  transcript.promptedAt ??= earlier.promptedAt;
  transcript.costUsd ??= earlier.costUsd;
  transcript.clearedAt ??= earlier.clearedAt;
  transcript.prs = mergePullRequests(earlier.prs, transcript.prs).slice(-MOST_PULL_REQUESTS);
}

function addActivity(transcript: Transcript, record: EventRecord): void {
  const { at, origin, sidechain } = record;
  const inOrder = at >= transcript.main.at;
  transcript.isClosed &&= false;
  transcript.recordedId = origin.recordedId ?? transcript.recordedId;
  if (!sidechain) noteOutcome(transcript, record);
  advance(sidechain ? transcript.side : transcript.main, record);
  if (sidechain) return;

  if (inOrder || !transcript.cwd) locate(transcript, origin);
  transcript.firstAt = Math.min(transcript.firstAt ?? at, at);
  const kind = turnEventOf(record)?.kind;
  if (kind) transcript.lastAt = latest(transcript.lastAt, at);
  if (kind === 'reply') noteReply(transcript, record);
  for (const event of record.events) addEvent(transcript, event, at);
}

/** How the turn is coming out. It needs the calls that the record is about to close. */
function noteOutcome(transcript: Transcript, { events }: EventRecord): void {
  const isInterrupted = events.some(({ kind }) => kind === 'interrupt');
  for (const event of events) {
    if (startsTurn(event)) {
      transcript.failedCommand &&= undefined;
    } else if (event.kind === 'result' && !event.denied && !isInterrupted) {
      const runs = transcript.main.calls.find(({ id }) => id === event.callId)?.runs;
      if (runs) transcript.failedCommand = event.failed ? runs : undefined;
    }
  }
}

/** Summing up a reply is slow, so of all those in a reading only the last is. */
function noteLastWord(transcript: Transcript, records: EventRecord[]): void {
  const last = records
    .findLast((record) => !record.sidechain && isActivity(record) && record.events.some(setsWord))
    ?.events.findLast(setsWord);
  if (last?.kind === 'reply') transcript.lastWord = lastWordOf(last.text ?? '');
  else if (last) transcript.lastWord &&= undefined;
}

const setsWord = (event: ConversationEvent) =>
  startsTurn(event) || (event.kind === 'reply' && Boolean(event.text));

export const startsTurn = (event: ConversationEvent) =>
  event.kind === 'wake' || (event.kind === 'prompt' && !event.queued);

function addEvent(transcript: Transcript, event: ConversationEvent, at: number): void {
  switch (event.kind) {
    case 'prompt':
      transcript.promptedAt = latest(transcript.promptedAt, at);
      transcript.skipsPermissions = event.skipsPermissions ?? transcript.skipsPermissions;
      break;
    case 'interrupt':
      transcript.interruptedAt = latest(transcript.interruptedAt, at);
      break;
    case 'command':
      if (event.clears) transcript.clearedAt = at;
      break;
    case 'call':
      transcript.seen.calls += 1;
      break;
    case 'result':
      if (event.callId) transcript.seen.results += 1;
      break;
    case 'tasks':
      transcript.tasks = event.tasks;
      break;
    case 'schedules':
      transcript.schedules = mergeSchedules(transcript.schedules, event.schedules);
      break;
    case 'background-start':
      startTask(transcript, event);
      break;
    case 'background-end':
      endTask(transcript, event.taskId);
      break;
    case 'compaction':
      transcript.compactedAt = at;
      measure(transcript, event.after, event.before);
      break;
    case 'failure':
      transcript.overflowed = event.overflowed;
      break;
    case 'end':
      transcript.backgroundAgents = event.backgroundAgents ?? transcript.backgroundAgents;
      if (transcript.backgroundAgents === 0) transcript.launchedAgents = [];
      break;
  }
}

function noteReply(transcript: Transcript, record: EventRecord): void {
  const { tokens, model } = contextOf(record) ?? {};
  transcript.seen.replies += 1;
  if (tokens === undefined) return;
  transcript.seen.usages += 1;
  // Compaction writes the replies that it keeps once more, with their old dates and sizes.
  if (record.at < latest(transcript.compactedAt)) return;
  if (model !== (transcript.model ?? model)) transcript.peakTokens = 0;
  transcript.model = model;
  measure(transcript, tokens, tokens);
}

function measure(transcript: Transcript, tokens: number | undefined, held: number): void {
  transcript.contextTokens = tokens;
  transcript.peakTokens = Math.max(transcript.peakTokens, held);
  transcript.overflowed = false;
}

function locate(transcript: Transcript, origin: Origin) {
  const { cwd, branch, entrypoint, version, forkedFrom, team, teammate, background } = origin;
  if (!cwd || cwd.length > LONGEST_PATH) return;
  transcript.cwd = cwd;
  transcript.entrypoint = entrypoint ?? transcript.entrypoint;
  transcript.background = background;
  if (team) transcript.team = printable(team);
  if (teammate) transcript.teammate = printable(teammate, LABEL_LENGTH);
  transcript.forkedFrom ??= forkedFrom && printable(forkedFrom);
  if (version && version !== transcript.version) transcript.version = printable(version, 40);
  // Outside a repository, and on a detached head, Claude Code records "HEAD".
  if (!branch || branch === 'HEAD') transcript.branch = undefined;
  else if (branch !== transcript.branch) transcript.branch = printable(branch);
}

function startTask(transcript: Transcript, { of, taskId }: EventOf<'background-start'>): void {
  const list = of === 'agent' ? 'launchedAgents' : 'backgroundShells';
  transcript[list] = [...transcript[list], taskId].slice(-MOST_TASKS);
  if (of === 'agent') transcript.backgroundAgents += 1;
}

function endTask(transcript: Transcript, id: string): void {
  const { backgroundShells: shells, launchedAgents: agents, backgroundAgents: count } = transcript;
  // An end can be told twice, so an unknown id counts only for an agent launched before the tail.
  const isAgent = agents.includes(id) || (!shells.includes(id) && count > agents.length);
  if (isAgent) transcript.backgroundAgents = Math.max(0, count - 1);
  transcript.launchedAgents = agents.filter((agent) => agent !== id);
  transcript.backgroundShells = shells.filter((shell) => shell !== id);
}
