import * as v from 'valibot';
import { latest } from '../../../core/clock.ts';
import { mergePullRequests, pullRequest } from '../../../core/session/pull-requests.ts';
import {
  count,
  flag,
  id,
  label,
  list,
  maybe,
  prose,
  summaryOf,
  text,
  time,
} from '../../../system/fields.ts';
import type { DesktopRecord } from '../facts.ts';
import { DESKTOP_ERROR_SLACK } from '../thresholds.ts';
import { failureFromText } from '../transcript/limit.ts';

const present = v.pipe(v.optional(v.unknown(), null), v.transform(Boolean));

// A record also holds private settings. Whatever is not named here is dropped on reading.
const RecordFile = v.object({
  sessionId: maybe(id),
  cliSessionId: maybe(id),
  priorCliSessionIds: list(id),
  title: label,
  cwd: text,
  originCwd: text,
  branch: label,
  worktreeName: label,
  model: text,
  createdAt: time,
  lastActivityAt: time,
  lastTurnEdgeAt: time,
  lastFocusedAt: time,
  isArchived: flag,
  isStarred: flag,
  autoArchiveExempt: flag,
  postTurnSummary: maybe(
    v.object({ status_category: text, status_detail: prose, needs_action: prose }),
  ),
  postTurnSummaryFor: text,
  lastAssistantUuid: text,
  turnWrapUp: maybe(v.object({ description: prose, needsUser: v.optional(v.unknown()) })),
  interruptedAwaitingPerson: present,
  error: prose,
  errorAt: time,
  errorCategory: text,
  pendingFirstStart: maybe(v.object({ since: time })),
  contextExceededCount: count,
  prs: list(v.object({ prNumber: count, url: text, state: text })),
  prNumber: count,
  prUrl: text,
  prState: text,
  spawnedFrom: maybe(v.object({ sessionId: maybe(id) })),
  forkedFromSessionId: maybe(id),
  dispatchParentId: maybe(id),
  scheduledTaskId: text,
  sshConfig: present,
  wslConfig: present,
  cloudSessionId: present,
});
type RecordFile = v.InferOutput<typeof RecordFile>;

export function parseRecord(json: unknown, fileId: string, writtenAt: number): DesktopRecord {
  const record = v.parse(RecordFile, json);
  const activeAt = latest(record.lastActivityAt, record.lastTurnEdgeAt) || record.createdAt;
  const { failed, ...report } = reportOf(record);
  const at = activeAt ?? writtenAt;
  return {
    id: record.sessionId ?? v.parse(id, fileId),
    sessionIds: [record.cliSessionId, ...record.priorCliSessionIds].filter(
      (id) => id !== undefined,
    ),
    title: record.title,
    cwd: record.cwd ?? record.originCwd,
    branch: record.branch,
    worktree: record.worktreeName,
    model: record.model,
    createdAt: record.createdAt,
    activeAt,
    focusedAt: record.lastFocusedAt,
    writtenAt,
    archived: record.isArchived,
    starred: record.isStarred,
    kept: record.autoArchiveExempt,
    ...report,
    asks: report.asks || record.interruptedAwaitingPerson,
    quitWhileAsking: record.interruptedAwaitingPerson,
    failure: failureOf(record, at) ?? (failed ? { kind: 'api', at } : undefined),
    startingSince: record.pendingFirstStart?.since,
    overflowed: (record.contextExceededCount ?? 0) > 0,
    prs: mergePullRequests(
      record.prs.flatMap((pr) => pullRequest(pr?.url, pr?.prNumber, pr?.state)),
      pullRequest(record.prUrl, record.prNumber, record.prState),
    ),
    parentId:
      record.spawnedFrom?.sessionId ?? record.forkedFromSessionId ?? record.dispatchParentId,
    scheduledTaskId: record.scheduledTaskId,
    runsElsewhere: record.sshConfig || record.wslConfig || record.cloudSessionId,
  };
}

/** What the app says of the last turn. */
function reportOf({
  turnWrapUp,
  postTurnSummary,
  postTurnSummaryFor,
  lastAssistantUuid,
}: RecordFile) {
  if (turnWrapUp) {
    const { needsUser, description } = turnWrapUp;
    const words = typeof needsUser === 'string' && needsUser ? needsUser : description;
    return { asks: Boolean(needsUser), failed: false, summary: summaryOf(words) };
  }
  const current = postTurnSummaryFor === lastAssistantUuid ? postTurnSummary : undefined;
  const category = current?.status_category;
  const asks = category === 'blocked' || category === 'need_input';
  const words = (asks && current?.needs_action) || current?.status_detail;
  return { asks, failed: category === 'failed', summary: summaryOf(words) };
}

function failureOf(record: RecordFile, activeAt: number): DesktopRecord['failure'] {
  const { error, errorCategory, errorAt: at = activeAt } = record;
  if (!(error || errorCategory) || at < activeAt - DESKTOP_ERROR_SLACK) return undefined;
  if (errorCategory === 'git_startup_failed') return { kind: 'start', at };
  return { ...failureFromText(error ?? '', at), at };
}
