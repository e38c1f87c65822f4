// Takes from a transcript's records what history keeps, and leaves the text.
import { rulesWithin } from '../../core/allow-rules.ts';
import { printable } from '../../core/clean.ts';
import { ASKING_TOOLS } from '../../core/doing.ts';
import type { Harvest, Occurrence } from '../../core/history/facts.ts';
import { PATH_LENGTH } from '../../core/thresholds.ts';
import { amount, blocks, type Json, object, text } from '../transcript/json.ts';
import { endingOf } from '../transcript/messages.ts';
import { eventOf, meaningOf } from '../transcript/records.ts';
import { keyOf } from './key.ts';
import type { Line } from './line.ts';
import { type Moment, type Pace, Pacer } from './pace.ts';

const DENIAL = /^(The user doesn't want to|Permission (to use|for this)[\s\S]{0,2000}denied)/;
const DELEGATING_TOOLS = new Set(['Agent', 'Task']);
const NOTES = new Set(['custom-title', 'ai-title', 'cost-state']);
const NAME_LENGTH = 100;
const MOST_OPEN_CALLS = 64;

/** What a later reading has to know of the records so far. It is stored, so only add to it. */
export interface Memory extends Pace {
  sessionId?: string;
  located?: boolean;
  lastAt?: number;
  replyKey?: number;
  /** Calls with no result yet that ask the user, or whose refusal would speak against a rule. */
  calls?: { id: string; asks?: boolean; rules?: string[] }[];
}

/** Most records that are not replies, whose meaning needs no working out. */
function isPlainResult({ type, message }: Json): boolean {
  const { content } = object(message);
  if (type !== 'user' || !Array.isArray(content) || content.length !== 1) return false;
  const block = object(content[0]);
  return block.type === 'tool_result' && block.is_error !== true;
}

export class Gleaner {
  readonly harvest: Omit<Harvest, 'sessionId'> = {
    replies: [],
    occurrences: [],
    stretches: [],
    costs: [],
  };
  readonly #memory: Memory;
  readonly #isAgent: boolean;
  readonly #pacer: Pacer;

  constructor(memory: Memory, isAgent: boolean) {
    this.#memory = memory;
    this.#isAgent = isAgent;
    this.#pacer = new Pacer(memory, this.harvest.stretches);
  }

  add(line: Line): void {
    const { record } = line;
    const at = Date.parse(text(record.timestamp) ?? '');
    if (NOTES.has(text(record.type) ?? '')) this.#note(line.exact());
    if (!(at > 0)) return;
    const uuid = () => text(record.uuid ?? line.exact().uuid) ?? `${this.#memory.sessionId} ${at}`;
    const moment = { at, key: () => keyOf(uuid()) };
    this.#memory.sessionId ??= printable(text(record.sessionId) ?? '') || undefined;
    if (!this.#memory.located && !this.#isAgent && text(record.cwd)) {
      this.#memory.located = true;
      this.harvest.cwd = printable(text(line.exact().cwd) ?? '', PATH_LENGTH);
    }
    // Early versions nest a subagent's replies in these.
    if (record.type === 'progress') this.#count(object(object(record.data).message), moment);

    const isReply = record.type === 'assistant';
    const isReal = !record.isApiErrorMessage && object(record.message).model !== '<synthetic>';
    if (isReply && isReal) this.#reply(line, moment);
    else this.#happen(record, moment);
  }

  #note(record: Json): void {
    const note = eventOf(record);
    const { lastAt: at } = this.#memory;
    if (this.#isAgent) return;
    if (note.kind === 'title' && note.title) this.harvest[note.by] = note.title;
    if (note.kind === 'cost' && note.usd && at) this.harvest.costs.push({ at, usd: note.usd });
  }

  #count(record: Json, moment: Moment): number | undefined {
    const message = object(record.message);
    if (!message.usage) return undefined;
    const [usage, id] = [object(message.usage), text(message.id)];
    const tokens = (value: unknown) => Math.round(amount(value) ?? 0);
    const reply = {
      key: id ? keyOf(id) : moment.key(),
      at: moment.at,
      inputTokens: tokens(usage.input_tokens),
      outputTokens: tokens(usage.output_tokens),
      cacheCreationTokens: tokens(usage.cache_creation_input_tokens),
      cacheReadTokens: tokens(usage.cache_read_input_tokens),
    };
    const { replies } = this.harvest;
    const last = replies.at(-1);
    if (last?.key !== reply.key) replies.push(reply);
    else if (reply.outputTokens > last.outputTokens) Object.assign(last, reply, { at: last.at });
    return reply.key;
  }

  #reply(line: Line, moment: Moment): void {
    const { record } = line;
    const key = this.#count(record, moment);
    const message = object(record.message);
    const content = blocks(message.content);
    let calls = 0;
    for (const [index, block] of content.entries()) {
      if (block.type !== 'tool_use') continue;
      calls += 1;
      const isPlain = !DELEGATING_TOOLS.has(text(block.name) ?? '');
      this.#call(
        isPlain ? block : object(blocks(object(line.exact().message).content)[index]),
        moment,
      );
    }
    if (!this.#isOwn(record, moment)) return;
    // Each record of a final reply says that it is final.
    if (this.#pacer.runs || key === this.#memory.replyKey) this.#pacer.tick(moment);
    else this.#pacer.begin(moment);
    this.#memory.replyKey = key;
    if (calls === 0 && endingOf(text(message.stop_reason), content.at(-1)) !== 'more') {
      this.#pacer.rest();
    }
  }

  #call(use: Json, { at }: Moment): void {
    const [id, input] = [printable(text(use.id) ?? ''), object(use.input)];
    const tool = printable(text(use.name) ?? '', NAME_LENGTH);
    this.#occur('call', keyOf(id), at, tool);
    if (DELEGATING_TOOLS.has(tool)) {
      const type = printable(text(input.subagent_type) ?? 'general-purpose', NAME_LENGTH);
      this.#occur('subagent', keyOf(id), at, type);
    }
    const asks = ASKING_TOOLS.has(tool);
    const rules = tool === 'Bash' ? rulesWithin(text(input.command) ?? '') : [];
    if (!asks && rules.length === 0) return;
    const { calls = [] } = this.#memory;
    this.#memory.calls = [...calls, { id, asks, rules }].slice(-MOST_OPEN_CALLS);
  }

  #happen(record: Json, moment: Moment): void {
    const kind = isPlainResult(record) ? 'results' : meaningOf(record, moment.at)?.kind;
    if (!kind || kind === 'aside') return;
    const outcome = record.type === 'user' ? this.#settleCalls(record, moment) : undefined;
    if (kind === 'failure') this.#occur('error', moment.key(), moment.at);
    if (kind === 'prompt' && !this.#isAgent && record.isSidechain !== true) {
      this.#occur('prompt', moment.key(), moment.at);
    }
    if (!this.#isOwn(record, moment)) return;

    const pacer = this.#pacer;
    if (outcome === 'answered') pacer.answer(moment);
    // Until the refusal it was waiting, for a time that only the hub measures.
    else if (outcome === 'denied' && pacer.runs) pacer.begin(moment);
    else if (kind === 'prompt' || (kind === 'wake' && !pacer.runs)) {
      pacer.begin(moment);
    } else if (pacer.runs && kind !== 'abandon' && kind !== 'command') {
      pacer.tick(moment);
    }
    if (['interrupt', 'failure', 'abandon', 'end'].includes(kind)) pacer.rest();
  }

  #settleCalls(record: Json, { at }: Moment): 'answered' | 'denied' | undefined {
    let outcome: 'answered' | 'denied' | undefined;
    for (const result of blocks(object(record.message).content)) {
      if (result.type !== 'tool_result') continue;
      const call = this.#memory.calls?.find(({ id }) => id === result.tool_use_id);
      if (call) this.#memory.calls = this.#memory.calls?.filter((other) => other !== call);
      if (call?.asks) outcome = 'answered';
      if (result.is_error !== true) continue;
      if (!DENIAL.test(text(blocks(result.content)[0]?.text) ?? '')) continue;
      outcome ??= 'denied';
      for (const rule of call?.rules ?? []) this.#occur('denial', keyOf(rule), at, rule);
    }
    return outcome;
  }

  /** Whether a record moves this file's own turn on. Old versions mix in their subagents'. */
  #isOwn(record: Json, moment: Moment): boolean {
    if (this.#pacer.isStale(moment)) return false;
    this.#memory.lastAt = Math.max(this.#memory.lastAt ?? 0, moment.at);
    if (this.#isAgent || record.isSidechain !== true) return true;
    if (this.#pacer.runs) this.#pacer.tick(moment);
    return false;
  }

  #occur(kind: Occurrence['kind'], key: number, at: number, name = ''): void {
    this.harvest.occurrences.push({ kind, key, at, name });
  }
}
