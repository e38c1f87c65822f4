import { printable } from '../../core/clean.ts';
import { latest } from '../../core/clock.ts';
import type { Origin, Transcript } from '../../core/facts.ts';
import { LONGEST_PATH } from '../../core/project.ts';
import { mergePullRequests } from '../../core/pull-requests.ts';
import type { Event, Happening, MeaningOf } from './event.ts';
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

/** Adds one record's event. Parts that reach the board are replaced, never changed in place. */
export function fold(transcript: Transcript, event: Event): void {
  if (event.kind === 'happening') happen(transcript, event);
  else if (event.kind === 'title') transcript[event.by] = event.title;
  else if (event.kind === 'cost') transcript.costUsd = event.usd;
  else if (event.kind === 'pull-request') {
    transcript.prs = mergePullRequests(transcript.prs, event.prs).slice(-MOST_PULL_REQUESTS);
  }
}

/** Fills in what the tail lacked from what was found before it. */
export function foldEarlier(transcript: Transcript, earlier: Transcript): void {
  transcript.userTitle ??= earlier.userTitle;
  transcript.autoTitle ??= earlier.autoTitle;
  transcript.firstAt = earlier.firstAt ?? transcript.firstAt;
  transcript.promptedAt ??= earlier.promptedAt;
  transcript.costUsd ??= earlier.costUsd;
  transcript.clearedAt ??= earlier.clearedAt;
  transcript.prs = mergePullRequests(earlier.prs, transcript.prs).slice(-MOST_PULL_REQUESTS);
}

function happen(transcript: Transcript, event: Happening): void {
  const { meaning, at, origin, sidechain, endedTask } = event;
  const inOrder = at >= transcript.main.at;
  transcript.recordedId = origin.recordedId ?? transcript.recordedId;
  advance(sidechain ? transcript.side : transcript.main, meaning, at);
  if (sidechain) return;

  if (inOrder || !transcript.cwd) locate(transcript, origin);
  if (endedTask) endTask(transcript, endedTask);
  transcript.firstAt = Math.min(transcript.firstAt ?? at, at);
  if (meaning.kind !== 'aside') transcript.lastAt = latest(transcript.lastAt, at);

  switch (meaning.kind) {
    case 'prompt':
      transcript.promptedAt = latest(transcript.promptedAt, at);
      transcript.skipsPermissions = meaning.skipsPermissions;
      break;
    case 'interrupt':
      transcript.interruptedAt = latest(transcript.interruptedAt, at);
      break;
    case 'command':
      if (meaning.clears) transcript.clearedAt = at;
      break;
    case 'results':
      noteResults(transcript, meaning);
      break;
    case 'reply':
      noteReply(transcript, meaning, at);
      break;
    case 'compaction':
      transcript.compactedAt = at;
      measure(transcript, meaning.after, meaning.before);
      break;
    case 'failure':
      transcript.overflowed = meaning.overflowed;
      break;
    case 'end':
      transcript.backgroundAgents = meaning.backgroundAgents ?? transcript.backgroundAgents;
      if (transcript.backgroundAgents === 0) transcript.launchedAgents = [];
      break;
  }
}

function noteResults(
  transcript: Transcript,
  { callIds, agent, shell }: MeaningOf<'results'>,
): void {
  transcript.seen.results += callIds.length;
  if (agent) {
    transcript.backgroundAgents += 1;
    transcript.launchedAgents = [...transcript.launchedAgents, agent].slice(-MOST_TASKS);
  }
  if (shell)
    transcript.backgroundShells = [...transcript.backgroundShells, shell].slice(-MOST_TASKS);
}

function noteReply(transcript: Transcript, reply: MeaningOf<'reply'>, at: number): void {
  const { calls, tasks, tokens, model } = reply;
  transcript.seen.replies += 1;
  transcript.seen.calls += calls.length;
  if (tasks !== undefined) transcript.tasks = tasks ?? undefined;
  if (tokens === undefined) return;
  transcript.seen.usages += 1;
  // Compaction writes the replies that it keeps once more, with their old dates and sizes.
  if (at < latest(transcript.compactedAt)) return;
  if (model !== (transcript.model ?? model)) transcript.peakTokens = 0;
  transcript.model = model;
  measure(transcript, tokens, tokens);
}

function measure(transcript: Transcript, tokens: number | undefined, held: number): void {
  transcript.contextTokens = tokens;
  transcript.peakTokens = Math.max(transcript.peakTokens, held);
  transcript.overflowed = false;
}

function locate(transcript: Transcript, { cwd, branch, entrypoint, version, forkedFrom }: Origin) {
  if (!cwd || cwd.length > LONGEST_PATH) return;
  transcript.cwd = cwd;
  transcript.entrypoint = entrypoint ?? transcript.entrypoint;
  transcript.forkedFrom ??= forkedFrom && printable(forkedFrom);
  if (version && version !== transcript.version) transcript.version = printable(version, 40);
  // Outside a repository, and on a detached head, Claude Code records "HEAD".
  if (!branch || branch === 'HEAD') transcript.branch = undefined;
  else if (branch !== transcript.branch) transcript.branch = printable(branch);
}

function endTask(transcript: Transcript, id: string): void {
  const { backgroundShells: shells, launchedAgents: agents, backgroundAgents: count } = transcript;
  // An end can be told twice, so an unknown id counts only for an agent launched before the tail.
  const isAgent = agents.includes(id) || (!shells.includes(id) && count > agents.length);
  if (isAgent) transcript.backgroundAgents = Math.max(0, count - 1);
  transcript.launchedAgents = agents.filter((agent) => agent !== id);
  transcript.backgroundShells = shells.filter((shell) => shell !== id);
}
