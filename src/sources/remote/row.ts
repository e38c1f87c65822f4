// Makes a row of this board from one of another machine's. Nothing passes that is not named here.
import * as v from 'valibot';
import { idOn } from '../../core/remote.ts';
import { API_CAUSES, PILES, type Session } from '../../core/session.ts';
import { LINE_LENGTH } from '../../core/thresholds.ts';
import { amount, flag, maybe, size } from '../fields.ts';
import { orNull, plainId, shiftedBy, some, tally, words } from './fields.ts';

const MOST_PULL_REQUESTS = 20;
const MOST_SIGNALS = 10;

const oneOf = <const Names extends readonly string[]>(...names: Names) => v.picklist(names);
const matching = (pattern: RegExp) => v.pipe(v.string(), v.maxLength(500), v.regex(pattern));
const yes = maybe(v.literal(true));
const name = words();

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
const Signal = oneOf('registry', 'process', 'plugin', 'job', 'desktop', 'transcript', 'subagents');

const WaitingOn = v.object({
  kind: oneOf('permission', 'question', 'plan', 'dialog'),
  tool: maybe(name),
  subagent: yes,
});
const Archive = v.object({
  reason: oneOf('settled', 'archived', 'idle', 'older-run', 'retried', 'prs-done'),
  suggested: flag,
  heldBy: orNull(oneOf('open-pr', 'pinned', 'kept', 'unread', 'child')),
});
const Context = v.object({
  tokens: amount,
  window: size,
  estimated: flag,
  compactWindow: maybe(size),
  reported: yes,
});

export interface Origin {
  host: string;
  /** What to add to its times. */
  shift: number;
  joinedAt: number;
}

function schemaFor({ host, shift }: Origin) {
  const time = shiftedBy(shift);
  const id = v.pipe(
    plainId,
    v.transform((own) => idOn(host, own)),
  );
  const PullRequest = v.object({
    url: pullRequestUrl,
    number: tally,
    state: v.fallback(oneOf('open', 'merged', 'closed', 'unknown'), 'unknown'),
    closedAt: maybe(time),
  });
  const Failure = v.object({
    kind: oneOf('api', 'limit', 'start', 'crash'),
    cause: maybe(oneOf(...API_CAUSES)),
    resetsAt: maybe(time),
  });
  const Evidence = v.object({ signal: Signal, finding: Finding, at: orNull(time), decided: flag });

  return v.object({
    id,
    // A row that it has from a third machine is not its to pass on.
    host: v.optional(v.null()),
    transcriptId: orNull(plainId),
    title: name,
    project: v.fallback(name, ''),
    cwd: orNull(words(LINE_LENGTH)),
    branch: orNull(name),
    worktree: orNull(name),
    profile: orNull(name),
    where: v.fallback(
      oneOf('terminal', 'vscode', 'desktop', 'background', 'automated'),
      'terminal',
    ),
    parentId: orNull(id),
    jobId: orNull(plainId),
    remoteUrl: orNull(remoteControlUrl),
    adoptable: flag,

    state: oneOf('working', 'waiting', 'error', 'idle'),
    live: flag,
    certain: flag,
    waitingOn: orNull(WaitingOn),
    error: orNull(Failure),
    ended: orNull(oneOf('mid-turn', 'question', 'error')),
    prompted: flag,
    processes: tally,
    since: time,
    lastActiveAt: time,
    closedAt: orNull(time),
    evidence: some(Evidence, MOST_SIGNALS),
    request: orNull(v.object({ id, kind: oneOf('permission', 'question', 'plan', 'reply') })),

    pile: oneOf(...PILES),
    section: v.fallback(oneOf('pinned', 'needs-you', 'active', 'snoozed', 'settled'), 'active'),
    needsAttention: flag,
    fold: orNull(oneOf('automated', 'quiet')),
    archive: orNull(Archive),
    unread: flag,
    alias: orNull(name),
    pinned: flag,
    snoozedUntil: orNull(v.union([time, v.literal('woken')])),

    doing: orNull(v.object({ activity: Activity, subject: maybe(name), note: maybe(name) })),
    line: orNull(words(LINE_LENGTH)),
    tasks: orNull(v.object({ done: tally, total: tally, step: maybe(name) })),
    subagents: tally,
    shells: tally,
    context: orNull(Context),
    contextLevel: orNull(oneOf('notice', 'hand-off', 'soon')),
    compactedAt: orNull(time),
    overflowed: flag,
    costUsd: orNull(amount),
    cacheExpiresAt: orNull(time),
    prs: some(PullRequest, MOST_PULL_REQUESTS),
    linkedPr: orNull(pullRequestUrl),
  });
}

/** A part that can't be read counts as absent. A row with no id, title, state or pile gives none. */
export function rowReaderFor(origin: Origin): (sent: unknown) => Session | undefined {
  const schema = schemaFor(origin);
  const { host, joinedAt } = origin;
  return (sent) => {
    const { success, output } = v.safeParse(schema, sent, { abortEarly: true });
    if (!success) return undefined;
    return { ...output, title: output.title || output.id, host, stale: false, joinedAt };
  };
}
