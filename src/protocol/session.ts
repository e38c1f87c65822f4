// A row of the board. docs/api.md describes it, and programs depend on it: only add.
// The schema also reads another hub's rows, so a new field needs a fallback: an older hub sends none.

import * as v from 'valibot';
import { MOST_OVERLAPPING_FILES, MOST_OVERLAPS } from '../core/changes/limits.ts';
import { MOST_QUEUED } from '../core/session/queue.ts';
import { API_CAUSES, PILES, UNSENT_CAUSES } from '../core/session/session.ts';
import { LINE_LENGTH } from '../core/thresholds.ts';
import { amount, flag, maybe, id as plainId, size } from '../system/fields.ts';
import { idFrom, type Origin, oneOf, orNull, some, tally, timeFrom, words } from './fields.ts';

const MOST_PULL_REQUESTS = 20;
const MOST_SIGNALS = 10;

const matching = (pattern: RegExp) => v.pipe(v.string(), v.maxLength(500), v.regex(pattern));
const yes = maybe(v.literal(true));
const name = words();
/** A field that the reading hub sets itself. `sent` is what the other hub may have in its place. */
const setTo = <Value>(value: Value, sent: v.GenericSchema = v.unknown()) =>
  v.pipe(
    v.optional(sent, null),
    v.transform(() => value),
  );

/** These two are handed to the system to open, so they hold nothing that a shell would notice. */
const pullRequestUrl = matching(/^https:\/\/[\w.-]+(?::\d+)?(?:\/[\w.~-]+)+\/\d+\/?$/);
const remoteControlUrl = matching(/^https:\/\/claude\.ai\/code\/\w[\w-]*$/);

// biome-ignore format: a table
const Activity = oneOf(
  'editing', 'writing', 'reading', 'searching', 'testing', 'running', 'fetching', 'searching-web',
  'connector', 'delegating', 'planning', 'tool', 'thinking', 'retrying', 'starting',
);
// biome-ignore format: a table
const Finding = oneOf(
  'working', 'waiting', 'idle', 'shell', 'no-status', 'no-entry', 'alive', 'died', 'rebooted',
  'unchecked', 'asks', 'failed', 'stopped', 'starting', 'calling', 'finished', 'empty',
);
const Where = oneOf('terminal', 'vscode', 'desktop', 'background', 'automated');
// biome-ignore format: a table
const Signal = oneOf(
  'registry', 'daemon', 'process', 'lock', 'plugin', 'job', 'desktop', 'title', 'transcript', 'subagents',
);

const WaitingOn = v.object({
  kind: oneOf('permission', 'question', 'plan', 'dialog'),
  tool: maybe(name),
  subagent: yes,
  /** The subagent's name, if it is a member of a team. */
  teammate: maybe(name),
});
const Archive = v.object({
  reason: oneOf('settled', 'archived', 'idle', 'older-run', 'retried', 'prs-done'),
  suggested: flag,
  /** Why a session that would be suggested is not. */
  heldBy: orNull(oneOf('open-pr', 'pinned', 'kept', 'unread', 'child')),
});
const Doing = v.object({
  activity: Activity,
  /** A file's name, a program with its subcommand, a host, a connector or a tool. */
  subject: maybe(name),
  /** The agent's own description of a shell command. */
  note: maybe(name),
});
const ChangeSummary = v.object({
  files: tally,
  added: tally,
  removed: tally,
  /** How many commits it is ahead by. */
  commits: tally,
  uncommitted: flag,
});
const Context = v.object({
  tokens: amount,
  window: size,
  estimated: flag,
  /** Set when the agent is expected to compact within less than the model's window. */
  compactWindow: maybe(size),
  /** The agent itself gave every figure, through the plugin. */
  reported: yes,
});

/** A part that can't be read counts as absent. A row with no id, title, state, pile or times fails. */
export function sessionSchema(origin: Origin) {
  const [time, id] = [timeFrom(origin), idFrom(origin)];
  const PullRequest = v.object({
    url: pullRequestUrl,
    number: tally,
    state: v.fallback(oneOf('open', 'merged', 'closed', 'unknown'), 'unknown'),
    closedAt: maybe(time),
    /** These three are known only while it is open, and only if `gh` has said. */
    checks: maybe(oneOf('passing', 'failing', 'pending')),
    review: maybe(oneOf('approved', 'changes-requested', 'required')),
    conflicts: yes,
  });
  const Failure = v.object({
    kind: oneOf('api', 'limit', 'start', 'crash'),
    /** For `api`, where the agent's words tell it. */
    cause: maybe(oneOf(...API_CAUSES)),
    resetsAt: maybe(time),
  });
  const Queued = v.object({ id: plainId, at: time, unsent: orNull(oneOf(...UNSENT_CAUSES)) });
  const Overlap = v.object({ id, files: some(words(LINE_LENGTH), MOST_OVERLAPPING_FILES) });
  const Evidence = v.object({ signal: Signal, finding: Finding, at: orNull(time), decided: flag });

  return v.object({
    /** On another machine, its id there, then `@` and the host. */
    id,
    /** `claude`, or a name from `agents/list.ts`. A newer hub may know others. */
    agent: v.fallback(matching(/^[a-z]{1,20}$/), 'claude'),
    /** The `--remote` that it runs on, or null. A hub may not pass on a third machine's row. */
    host: setTo<string | null>(origin.host, v.null()),
    /** Its host is out of reach, so this is only what was last heard of it. */
    stale: setTo<boolean>(false),
    /** When this hub last began to hear from its host. What happened before that is no news. */
    joinedAt: setTo<number | null>(origin.joinedAt),
    /** Claude Code's own id for it, which only for a desktop session differs from `id`. */
    transcriptId: orNull(plainId),
    title: name,
    /** The title that an alias stands in for. */
    ownTitle: orNull(name),
    /** No two projects of one machine have the same. */
    project: v.fallback(name, ''),
    cwd: orNull(words(LINE_LENGTH)),
    branch: orNull(name),
    worktree: orNull(name),
    /** Named only when several profiles are read. */
    profile: orNull(name),
    where: v.fallback(Where, 'terminal'),
    parentId: orNull(id),
    /** Set for a background session that `claude attach`, `stop` and `rm` take. */
    jobId: orNull(plainId),
    /** Its page at claude.ai/code, if it has Remote Control. */
    remoteUrl: orNull(remoteControlUrl),
    /** The link that opens it in its agent's desktop app. One of another machine leads nowhere here. */
    appUrl: setTo<string | null>(null),
    /** `claude remote-control` runs it, so it has to be adopted before it can be attached to. */
    adoptable: flag,

    state: oneOf('working', 'waiting', 'error', 'idle'),
    live: flag,
    certain: flag,
    waitingOn: orNull(WaitingOn),
    error: orNull(Failure),
    /** What was left unfinished when its process went away. */
    ended: orNull(oneOf('mid-turn', 'question', 'error')),
    /** Its process is stopped, as by Ctrl+Z. */
    suspended: flag,
    /** When a schedule of its own next prompts it. */
    wakesAt: orNull(time),
    prompted: flag,
    processes: tally,
    since: time,
    lastActiveAt: time,
    /** When its process started, while it runs. `/clear` gives a process another id, but not another time. */
    openedAt: orNull(time),
    /** When it closed, where the plugin was there to tell. */
    closedAt: orNull(time),
    evidence: some(Evidence, MOST_SIGNALS),
    /** What can be answered from the board, with `--allow-answers`. */
    request: orNull(v.object({ id, kind: oneOf('permission', 'question', 'plan', 'reply') })),
    /** It can be sent a message: now, or when its turn ends. */
    takesMessages: flag,
    /** Replies that wait for its turn to end, oldest first, and those that were never sent. */
    queued: some(Queued, MOST_QUEUED),

    pile: oneOf(...PILES),
    section: v.fallback(oneOf('pinned', 'needs-you', 'active', 'snoozed', 'settled'), 'active'),
    needsAttention: flag,
    fold: orNull(oneOf('automated', 'quiet')),
    archive: orNull(Archive),
    /** A turn finished or failed after the user last looked, whatever pile it is in. */
    unread: flag,
    alias: orNull(name),
    pinned: flag,
    snoozedUntil: orNull(v.union([time, v.literal('woken')])),

    doing: orNull(Doing),
    /** Claude's question, else the app's or the job's summary, else the gist of its last reply. */
    line: orNull(words(LINE_LENGTH)),
    /** Its last reply closes by asking the user something, by a guess. `line` has the question. */
    asks: flag,
    /** The last test or build command of its turn failed. */
    failedCommand: orNull(oneOf('test', 'build')),
    tasks: orNull(v.object({ done: tally, total: tally, step: maybe(name) })),
    subagents: tally,
    shells: tally,
    context: orNull(Context),
    contextLevel: orNull(oneOf('notice', 'hand-off', 'soon')),
    compactedAt: orNull(time),
    /** It has run out of context, so it may be too full to answer. */
    overflowed: flag,
    costUsd: orNull(amount),
    /** When its prompt cache goes cold, if it is known to be warm. */
    cacheExpiresAt: orNull(time),
    prs: some(PullRequest, MOST_PULL_REQUESTS),
    /** The one among them that the user linked by hand. */
    linkedPr: orNull(pullRequestUrl),
    /** What it has changed, as of its last turn's end. Only a hub gives it. */
    changes: orNull(ChangeSummary),
    /** The other live sessions that have unmerged edits to the same files. Only a hub gives it. */
    overlaps: some(Overlap, MOST_OVERLAPS),
  });
}

export interface Session extends v.InferOutput<ReturnType<typeof sessionSchema>> {}

type Part<Name extends keyof Session> = NonNullable<Session[Name]>;
export type Pile = Part<'pile'>;
export type Section = Part<'section'>;
export type State = Part<'state'>;
export type Where = Part<'where'>;
export type WaitingOn = Part<'waitingOn'>;
export type Failure = Part<'error'>;
export type ApiCause = NonNullable<Failure['cause']>;
export type Ending = Part<'ended'>;
export type Context = Part<'context'>;
export type ContextLevel = Part<'contextLevel'>;
export type PullRequest = Part<'prs'>[number];
export type Doing = Part<'doing'>;
export type Activity = Doing['activity'];
export type TestOrBuild = Part<'failedCommand'>;
export type Tasks = Part<'tasks'>;
export type Queued = Part<'queued'>[number];
export type UnsentCause = NonNullable<Queued['unsent']>;
export type Evidence = Part<'evidence'>[number];
export type Signal = Evidence['signal'];
export type Finding = Evidence['finding'];
export type Archive = Part<'archive'>;
export type ArchiveReason = Archive['reason'];
export type ArchiveHold = NonNullable<Archive['heldBy']>;
