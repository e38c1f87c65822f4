// The public shape of a board, as docs/api.md gives it. Written apart from the code that makes one.
import * as v from 'valibot';
import { expect } from 'vitest';
import { WORDS } from '../../src/cli/output/words.ts';
import * as say from '../../src/text/phrases.ts';

const oneOf = (names) => v.picklist(names.split(' '));
const { nullable, optional } = v;
const flag = v.boolean();
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(amount, v.safeInteger());
const time = v.pipe(amount, v.maxValue(8.64e15));
const line = v.pipe(v.string(), v.maxLength(1000), v.regex(/^[^\p{Cc}\p{Cs}\u202e]*$/u));
const link = v.pipe(line, v.regex(/^https?:\/\/[!-~]+$/));

const Session = v.object({
  id: v.pipe(line, v.nonEmpty()),
  title: v.pipe(line, v.nonEmpty()),
  project: line,
  cwd: nullable(v.pipe(v.string(), v.maxLength(32_767))),
  ...v.entriesFromList(
    ['host', 'transcriptId', 'branch', 'worktree', 'profile', 'parentId', 'jobId', 'alias', 'line'],
    nullable(line),
  ),
  ...v.entriesFromList(['live', 'certain', 'needsAttention', 'pinned', 'unread', 'stale'], flag),
  ...v.entriesFromList(['suspended'], flag),
  ...v.entriesFromList(['processes', 'subagents', 'shells'], count),
  ...v.entriesFromList(['since', 'lastActiveAt'], time),
  ...v.entriesFromList(
    ['openedAt', 'wakesAt', 'closedAt', 'compactedAt', 'cacheExpiresAt'],
    nullable(time),
  ),
  ...v.entriesFromList(['remoteUrl', 'linkedPr'], nullable(link)),
  appUrl: nullable(v.pipe(v.string(), v.regex(/^claude:\/\/[\w./-]+$/))),
  where: oneOf('terminal vscode desktop background automated'),
  state: oneOf('working waiting error idle'),
  pile: oneOf('needs-you stuck unread working recent archive'),
  section: oneOf('pinned snoozed settled needs-you active'),
  waitingOn: nullable(
    v.object({ kind: oneOf('permission question plan dialog'), tool: optional(line) }),
  ),
  error: nullable(v.object({ kind: oneOf('api limit start crash'), resetsAt: optional(time) })),
  evidence: v.array(v.object({ signal: line, finding: line, at: nullable(time), decided: flag })),
  doing: nullable(v.object({ activity: line, subject: optional(line), note: optional(line) })),
  tasks: nullable(v.object({ done: count, total: count, step: optional(line) })),
  context: nullable(
    v.object({ tokens: amount, window: count, estimated: flag, compactWindow: optional(count) }),
  ),
  takesMessages: flag,
  queued: v.array(v.object({ id: line, at: time, unsent: nullable(oneOf('hub session refused')) })),
  costUsd: nullable(amount),
  prs: v.array(v.object({ url: link, number: count, state: oneOf('open merged closed unknown') })),
  changes: nullable(
    v.object({ files: count, added: count, removed: count, commits: count, uncommitted: flag }),
  ),
  overlaps: v.array(v.object({ id: line, files: v.array(v.string()) })),
  snoozedUntil: nullable(v.union([time, v.literal('woken')])),
});

const Board = v.object({
  version: v.literal(1),
  sessions: v.array(Session),
  notices: v.array(v.object({ code: line, count })),
  usage: v.array(v.object({ limit: oneOf('5-hour 7-day'), percent: count, resetsAt: time })),
});

export const NONSENSE = /NaN|Infinity|∞|Invalid Date|undefined|\[object/;
const PHRASES = [say.statusOf, say.timeOf, say.contextOf, say.warmthOf, say.asideOf];

/** It has the public shape, and each row can be put into words in either language. */
export function expectSound(board) {
  const { issues = [] } = v.safeParse(Board, board);
  const faults = issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
  expect(faults).toEqual([]);
  for (const words of Object.values(WORDS)) {
    const said = [
      ...board.sessions.flatMap((row) => PHRASES.map((phrase) => phrase(words, row, Date.now()))),
      ...board.usage.map(({ resetsAt }) => say.clockTime(words, resetsAt, Date.now())),
    ];
    expect(said.join()).not.toMatch(NONSENSE);
  }
}
