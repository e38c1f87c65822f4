import { printable } from '../../core/clean.ts';
import type { Origin } from '../../core/facts.ts';
import { pullRequest } from '../../core/pull-requests.ts';
import type { Event, Meaning, Note } from './event.ts';
import { amount, blocks, isObject, type Json, object, text, whole } from './json.ts';
import { meaningOfReply, meaningOfUser } from './messages.ts';

/** Known to say nothing about a session's state. Any other type is counted for `doctor`. */
const BOOKKEEPING = new Set(
  `agent-color agent-name agent-setting api-request api-request-blob api-request-route
  api-request-shape atis-latch bridge-session content-replacement declined-call
  file-history-snapshot last-prompt mode permission-mode queue-operation summary tag tools-used
  worktree-state`.split(/\s+/),
);

const decoder = new TextDecoder();

export function parseLine(bytes: Uint8Array | undefined): Json | undefined {
  try {
    const record: unknown = bytes && JSON.parse(decoder.decode(bytes));
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

export function eventOf(record: Json | undefined): Event {
  if (!record) return { kind: 'unreadable' };
  if (BOOKKEEPING.has(text(record.type) ?? '')) return { kind: 'bookkeeping' };
  const note = noteOf(record);
  if (note) return note;
  if (record.isSidechain === true && object(record.message).content === 'Warmup') {
    return { kind: 'warm-up' };
  }

  const at = Date.parse(text(record.timestamp) ?? '');
  const meaning = meaningOf(record, at || 0);
  if (!meaning) return { kind: 'unknown' };
  // An undated record must not make an old session look new.
  if (!(at > 0)) return { kind: 'bookkeeping' };
  return {
    kind: 'happening',
    meaning,
    at,
    sidechain: record.isSidechain === true,
    origin: originOf(record),
    endedTask: endedTaskOf(record, meaning),
  };
}

function noteOf(record: Json): Note | undefined {
  const title = (value: unknown) => printable(text(value) ?? '') || undefined;
  switch (record.type) {
    case 'custom-title':
      return { kind: 'title', by: 'userTitle', title: title(record.customTitle) };
    case 'ai-title':
      return { kind: 'title', by: 'autoTitle', title: title(record.aiTitle) };
    case 'pr-link':
      return {
        kind: 'pull-request',
        prs: pullRequest(text(record.prUrl), amount(record.prNumber)),
      };
    case 'cost-state':
      return { kind: 'cost', usd: amount(record.totalCostUSD) };
    default:
      return undefined;
  }
}

export function meaningOf(record: Json, at: number): Meaning | undefined {
  switch (record.type) {
    case 'user':
      return meaningOfUser(record);
    case 'assistant':
      return meaningOfReply(record, at);
    case 'system':
      return meaningOfSystem(record);
    case 'call-started':
      return { kind: 'progress', callId: text(record.toolUseId) };
    case 'progress':
      // Hooks run before the permission prompt and after the turn, so they prove nothing.
      if (object(record.data).type === 'hook_progress') return { kind: 'aside' };
      return { kind: 'progress', callId: text(record.parentToolUseID) };
    case 'attachment':
      return { kind: 'aside' };
    default:
      return undefined;
  }
}

function meaningOfSystem(record: Json): Meaning {
  switch (record.subtype) {
    case 'turn_duration':
      return { kind: 'end', backgroundAgents: whole(record.pendingBackgroundAgentCount) };
    case 'stop_hook_summary':
      return { kind: 'end' };
    case 'api_error':
      return { kind: 'retry' };
    case 'compact_boundary': {
      const { preTokens, postTokens } = object(record.compactMetadata);
      return { kind: 'compaction', before: amount(preTokens) ?? 0, after: amount(postTokens) };
    }
    case 'local_command':
      return { kind: 'command', clears: text(record.content)?.includes('name>/clear<') ?? false };
    default:
      return { kind: 'aside' };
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
  };
}

/** The notice comes as a message if the session was idle, and as an attachment if it was busy. */
function endedTaskOf(record: Json, meaning: Meaning): string | undefined {
  if (meaning.kind === 'results') return meaning.endedTask;
  const content =
    meaning.kind === 'wake' ? object(record.message).content : object(record.attachment).prompt;
  const words = text(blocks(content)[0]?.text);
  return words?.includes('<status>')
    ? /<(?:task|agent|shell)-id>([^<]{1,64})</.exec(words)?.[1]
    : undefined;
}
