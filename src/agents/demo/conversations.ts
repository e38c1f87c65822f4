// A demo session's conversation is worked out from its present scene, so each new scene rewrites it.
import type { Conversations, Cursor } from '../../core/session/conversation.ts';
import type { ConversationEvent, PlacedRecord } from '../../core/session/events.ts';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import type { Part } from './cast.ts';
import { demoDiffOf } from './changes.ts';
import { idOf, type Moment } from './snapshot.ts';
import { pastOf, SUBAGENT, subagentOf, turnOf, type Words } from './stories.ts';

const ROOT = 'demo:';

export function conversationsOf(
  cast: Part[],
  words: Words,
  momentOf: (part: Part) => Moment,
): Conversations {
  const parts = new Map(cast.map((part, index) => [idOf(part, index), part]));
  const recordsOf = (name: string, withText = false): PlacedRecord[] => {
    const [id = '', subagent] = name.split('/');
    const part = parts.get(id);
    if (!part) return [];
    const { scene, at, turnStartedAt } = momentOf(part);
    const past = subagent ? subagentOf(words) : pastOf(part, words);
    const turn = subagent ? [] : turnOf(part, scene, demoDiffOf(id).files, words);
    const times = [
      ...past.map((_, index) => turnStartedAt - 20 * MINUTE + index * 20 * SECOND),
      ...turn.map((_, index) => (index < turn.length - 1 ? turnStartedAt - SECOND : at)),
    ];
    return [...past, ...turn].map((event, offset) => ({
      kind: 'conversation',
      id: `${name} ${times[offset]} ${offset}`,
      offset,
      at: times[offset] ?? at,
      sidechain: false,
      origin: {},
      events: [withText ? event : withoutText(event), ...editsIn(event)],
    }));
  };
  const describe = (name: string) => {
    const [records, [sessionId, subagent]] = [recordsOf(name), name.split('/')];
    const [size, writtenAt] = [records.length, records.at(-1)?.at ?? 0];
    const role = subagent ? ('subagent' as const) : ('main' as const);
    return { path: ROOT + name, name, sessionId, role, size, writtenAt };
  };
  return {
    roots: () => [ROOT],
    list: async (since) =>
      [...parts.keys()].map(describe).filter(({ writtenAt }) => writtenAt >= since),
    async of(id, subagentId) {
      if (!parts.has(id) || (subagentId && subagentId !== SUBAGENT)) return undefined;
      return describe(subagentId ? `${id}/${subagentId}` : id);
    },
    async read({ name }, { cursor, backward, before, text } = {}) {
      const all = recordsOf(name, text);
      const version = all.at(-1)?.id;
      const last: (Cursor & { version?: string }) | undefined = cursor;
      const restarted = last !== undefined && last.version !== version;
      const from = restarted ? undefined : last?.offset;
      const records = backward ? all.slice(0, from ?? before).reverse() : all.slice(from);
      const next = { offset: backward ? 0 : all.length, version };
      return { records, cursor: next, isLast: true, restarted };
    },
  };
}

function editsIn(event: ConversationEvent): ConversationEvent[] {
  if (event.kind !== 'call' || !/^(Edit|Write)$/.test(event.tool)) return [];
  return [{ kind: 'edit', callId: event.callId, path: event.text ?? '' }];
}

const NO_TEXT = { text: undefined, details: undefined, output: undefined, replacements: undefined };
const withoutText = (event: ConversationEvent): ConversationEvent => ({ ...event, ...NO_TEXT });
