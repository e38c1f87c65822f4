// The one decoder of a transcript's records.
import { printable } from '../../../core/redact/clean.ts';
import type { ConversationEvent, EventRecord, Origin } from '../../../core/session/events.ts';
import { pullRequest } from '../../../core/session/pull-requests.ts';
import {
  amount,
  isObject,
  type Json,
  object,
  text,
  whole,
} from '../../../system/json-lines/json.ts';
import { branchSuffixOf } from '../session/title.ts';
import {
  commandOf,
  eventsOfAttachment,
  eventsOfReply,
  eventsOfUser,
  NAME_LENGTH,
  usageOf,
} from './messages.ts';
import { schedulesIn } from './schedules.ts';

/** Known to say nothing about a session's state. Any other type is counted for `doctor`. */
const BOOKKEEPING = new Set(
  `agent-color agent-name agent-setting api-request api-request-blob api-request-route
  api-request-shape atis-latch bridge-session content-replacement declined-call
  file-history-snapshot last-prompt mode permission-mode queue-operation summary tag tools-used
  worktree-state`.split(/\s+/),
);

const LEAD = 'team-lead';

const decoder = new TextDecoder();

export function parseLine(bytes: Buffer | undefined): Json | undefined {
  try {
    const record: unknown = JSON.parse(decoder.decode(bytes));
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Prompts, replies and calls carry their `text` only `withText`. */
export function decode(record: Json | undefined, withText = false): EventRecord {
  if (!record) return { kind: 'unreadable', at: 0, sidechain: false, origin: {}, events: [] };
  const at = Math.max(0, Date.parse(text(record.timestamp) ?? '') || 0);
  const spoken = conversationEventsOf(record, at, withText);
  const events = spoken ?? bookkeepingEventsOf(record);
  const schedules = spoken && schedulesIn(record, at);
  const team = teamIn(record);
  if (schedules) events?.push({ kind: 'schedules', schedules });
  if (team) events?.push(team);
  return {
    kind: spoken ? 'conversation' : events ? 'bookkeeping' : 'unknown',
    id: text(record.uuid),
    parentId: parentOf(record),
    at,
    sidechain: record.isSidechain === true,
    origin: originOf(record),
    events: events ?? [],
  };
}

/** A compaction has no parent, so that what it summed up is not sent to the model again. */
function parentOf({ parentUuid, logicalParentUuid }: Json): string | null | undefined {
  return text(parentUuid) ?? text(logicalParentUuid) ?? (parentUuid === null ? null : undefined);
}

function conversationEventsOf(
  record: Json,
  at: number,
  withText: boolean,
): ConversationEvent[] | undefined {
  switch (record.type) {
    case 'user':
      return eventsOfUser(record, withText);
    case 'assistant':
      return eventsOfReply(record, at, withText);
    case 'attachment':
      return eventsOfAttachment(object(record.attachment), withText);
    case 'system':
      return eventsOfSystem(record, withText);
    case 'progress': {
      const data = object(record.data);
      // Hooks run before the permission prompt and after the turn, so they prove nothing.
      if (data.type === 'hook_progress') return [];
      // Early versions nest a subagent's replies in these.
      const nested = object(object(data.message).message);
      const usage = nested.usage ? [usageOf(nested)] : [];
      return [{ kind: 'progress', callId: text(record.parentToolUseID) }, ...usage];
    }
    default:
      return undefined;
  }
}

function bookkeepingEventsOf(record: Json): ConversationEvent[] | undefined {
  const title = (value: unknown) => printable(text(value) ?? '') || undefined;
  switch (record.type) {
    case 'custom-title': {
      const suffix = branchSuffixOf(text(record.customTitle));
      if (suffix) return [{ kind: 'title', by: 'branchSuffix', title: suffix }];
      return [{ kind: 'title', by: 'userTitle', title: title(record.customTitle) }];
    }
    case 'ai-title':
      return [{ kind: 'title', by: 'autoTitle', title: title(record.aiTitle) }];
    case 'pr-link':
      return [
        { kind: 'pull-request', prs: pullRequest(text(record.prUrl), amount(record.prNumber)) },
      ];
    case 'cost-state':
      return [
        { kind: 'cost', usd: amount(record.totalCostUSD), countedFrom: whole(record.startTime) },
      ];
    case 'call-started':
      return [{ kind: 'progress', callId: text(record.toolUseId) }];
    default:
      return BOOKKEEPING.has(text(record.type) ?? '') ? [] : undefined;
  }
}

function eventsOfSystem(record: Json, withText: boolean): ConversationEvent[] {
  switch (record.subtype) {
    case 'turn_duration':
      return [{ kind: 'end', backgroundAgents: whole(record.pendingBackgroundAgentCount) }];
    case 'stop_hook_summary':
      return [{ kind: 'end' }];
    case 'scheduled_task_fire':
      return [{ kind: 'wake' }];
    case 'api_error':
      return [{ kind: 'retry' }];
    case 'compact_boundary': {
      const { preTokens, postTokens } = object(record.compactMetadata);
      return [{ kind: 'compaction', before: amount(preTokens) ?? 0, after: amount(postTokens) }];
    }
    case 'local_command':
      return [commandOf(text(record.content) ?? '', withText)];
    default:
      return [];
  }
}

function originOf(record: Json): Origin {
  return {
    recordedId: text(record.sessionId),
    forkedFrom: text(object(record.forkedFrom).sessionId),
    cwd: text(record.cwd),
    branch: text(record.gitBranch),
    entrypoint: text(record.entrypoint),
    version: text(record.version),
    team: text(record.teamName ?? object(record.toolUseResult).team_name),
    teammate: record.teamName ? text(record.agentName) : undefined,
    background: record.sessionKind === 'bg',
  };
}

/** A teammate's records name its team and itself. A lead's name the team alone, or start a teammate. */
function teamIn({
  teamName,
  agentName = LEAD,
  toolUseResult,
}: Json): ConversationEvent | undefined {
  const { status, team_name } = object(toolUseResult);
  const startsTeammate = status === 'teammate_spawned';
  if (!startsTeammate && !text(teamName)) return undefined;
  const name = printable(text(teamName ?? team_name) ?? '', NAME_LENGTH);
  return { kind: 'team', name, leads: agentName === LEAD, startsTeammate };
}
