// Folds a conversation's events into what history keeps, which is none of their text.
import { printable } from '../redact/clean.ts';
import type { Conversation } from '../session/conversation.ts';
import type { EventOf, EventRecord, TurnEvent } from '../session/events.ts';
import { phaseAfter, turnEventOf } from '../session/turn.ts';
import { DAY, PATH_LENGTH } from '../thresholds.ts';
import { rulesWithin } from './allow-rules.ts';
import { CorrectionFinder } from './corrections.ts';
import type { HistoryBatch, Occurrence } from './facts.ts';
import { IntervalBuilder, type IntervalState, type Moment } from './interval-builder.ts';
import { keyOf } from './key.ts';
import { type LineageState, lineageOf, trace } from './lineage.ts';

const MOST_OPEN_CALLS = 64;

/** What the next page has to know of the records so far. Bookmarks store it, so only add to it. */
export interface ReducerState extends IntervalState, LineageState {
  sessionId?: string;
  located?: boolean;
  /** An earlier release has read the file, by rules that have since been corrected. */
  recounts?: boolean;
  /** The last team that its records named. */
  team?: string;
  replyKey?: number;
  /** Calls with no result yet that ask the user, or whose refusal would speak against a rule. */
  calls?: { id: string; asks?: boolean; rules?: string[] }[];
}

type Outcome = 'answered' | 'denied' | undefined;

/** Reduces one page of a conversation. It changes `state` in place. */
export class HistoryReducer {
  readonly #batch: Omit<HistoryBatch, 'sessionId'> = {
    replies: [],
    occurrences: [],
    inferred: [],
    costs: [],
  };
  readonly #state: ReducerState;
  readonly #conversation: Conversation;
  readonly #isSubagent: boolean;
  readonly #intervals: IntervalBuilder;
  readonly #corrections?: CorrectionFinder;

  constructor(state: ReducerState, conversation: Conversation) {
    state.sessionId = conversation.sessionId ?? state.sessionId;
    this.#state = state;
    this.#conversation = conversation;
    this.#isSubagent = conversation.role === 'subagent' || conversation.role === 'internal';
    this.#intervals = new IntervalBuilder(state, this.#batch.inferred);
    this.#corrections = state.recounts ? new CorrectionFinder() : undefined;
  }

  add(record: EventRecord): void {
    if (record.kind === 'unreadable') return;
    const state = this.#state;
    const { id, at, origin, events } = record;
    trace(state, record, state.sessionId);
    for (const event of this.#isSubagent ? [] : events) {
      if (event.kind === 'title' && event.title) this.#batch[event.by] = event.title;
      if (event.kind === 'cost') this.#addCost(event);
    }
    if (!at) return;

    const moment = { at, key: () => keyOf(id ?? `${state.sessionId} ${at}`) };
    state.sessionId ??= printable(origin.recordedId ?? '') || undefined;
    if (!state.located && !this.#isSubagent && origin.cwd) {
      state.located = true;
      this.#batch.cwd = printable(origin.cwd, PATH_LENGTH);
    }
    const latest = this.#conversation.writtenAt + DAY;
    if (at <= latest) this.#intervals.forgetAfter(latest);

    const isSubagents = this.#isSubagent || record.sidechain;
    let outcome: Outcome;
    for (const event of events) {
      this.#corrections?.add(event, moment);
      if (event.kind === 'usage') this.#addUsage(event, moment);
      else if (event.kind === 'call') this.#addCall(event, at);
      else if (event.kind === 'result') outcome = this.#settleCall(event, at, outcome);
      else if (event.kind === 'failure') this.#occur('error', moment.key(), at);
      else if (event.kind === 'prompt' && !isSubagents) this.#occur('prompt', moment.key(), at);
      else if (event.kind === 'team' && !this.#isSubagent) this.#addTeam(event, record, moment);
    }
    const event = turnEventOf(record);
    // A queued prompt joins a turn, and is dated when it was typed.
    if (!event || (event.kind === 'prompt' && event.queued)) return;
    if (this.#intervals.isStale(moment)) return;
    if (this.#isSubagent || !record.sidechain) this.#followTurn(event, moment, outcome);
    else if (this.#intervals.runs) this.#intervals.tick(moment);
  }

  /** `isLast` is true at the conversation's end. */
  finish(isLast: boolean): HistoryBatch {
    const [state, { name, role }] = [this.#state, this.#conversation];
    const [sessionId, corrections] = [state.sessionId ?? name, this.#corrections?.found];
    const batch = { ...this.#batch, sessionId, corrections };
    if (isLast) state.recounts = undefined;
    if (this.#isSubagent) return role === 'internal' ? { ...batch, inferred: [] } : batch;
    if (corrections && name !== sessionId) corrections.formerId = name;
    if (role === 'main') return { ...batch, lineage: lineageOf(state, isLast) };
    // A copy may hold records that the original lacks, but its titles may be outdated.
    const { replies, occurrences, inferred, costs } = batch;
    return { sessionId, replies, occurrences, inferred, costs, corrections };
  }

  #followTurn(event: TurnEvent, moment: Moment, outcome: Outcome): void {
    const intervals = this.#intervals;
    const { runs } = intervals;
    const phase = phaseAfter(runs ? 'working' : 'stopped', event);
    if (event.kind === 'reply') {
      const key = replyKeyOf(event, moment);
      // Each record of a final reply says that it is final.
      if (runs || key === this.#state.replyKey) intervals.tick(moment);
      else intervals.begin(moment);
      this.#state.replyKey = key;
    } else if (outcome === 'answered') intervals.answer(moment);
    // Until a refusal it was waiting, for a time that only the hub measures.
    else if (runs ? event.kind === 'prompt' || outcome === 'denied' : phase === 'working') {
      intervals.begin(moment);
    } else if (runs && event.kind !== 'abandon' && event.kind !== 'command') intervals.tick(moment);
    if (phase && phase !== 'working') intervals.rest();
  }

  #addCost({ usd, countedFrom }: EventOf<'cost'>): void {
    // A total belongs to the work that ran it up, not to the `/exit` that may come days later.
    const at = this.#state.stretch?.to ?? this.#state.lastAt;
    if (usd && at) this.#batch.costs.push({ at, usd, countedFrom });
  }

  #addTeam(team: EventOf<'team'>, { sidechain }: EventRecord, { at, key }: Moment): void {
    if (!team.startsTeammate && team.name === this.#state.team) return;
    this.#state.team = team.name;
    if (team.leads) this.#occur('team', key(), at, team.name);
    else if (!sidechain) this.#batch.team = team.name;
  }

  #addUsage(usage: EventOf<'usage'>, moment: Moment): void {
    const key = replyKeyOf(usage, moment);
    const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens } = usage.tokens;
    const { replies } = this.#batch;
    const last = replies.at(-1);
    if (last?.key !== key)
      replies.push({
        key,
        at: moment.at,
        inputTokens,
        outputTokens,
        cacheCreationTokens,
        cacheReadTokens,
      });
    else if (outputTokens > last.outputTokens) Object.assign(last, usage.tokens);
  }

  #addCall({ callId, tool, input, asks, subagent }: EventOf<'call'>, at: number): void {
    const id = printable(callId);
    this.#occur('call', keyOf(id), at, tool);
    if (subagent !== undefined) this.#occur('subagent', keyOf(id), at, subagent);
    const rules = rulesWithin(tool, input.command ?? '');
    if (!asks && rules.length === 0) return;
    const { calls = [] } = this.#state;
    this.#state.calls = [...calls, { id, asks: Boolean(asks), rules }].slice(-MOST_OPEN_CALLS);
  }

  /** Returns the outcome of the record's results so far. An answer outranks a refusal. */
  #settleCall({ callId, denied }: EventOf<'result'>, at: number, outcome: Outcome): Outcome {
    const call = this.#state.calls?.find(({ id }) => id === callId);
    if (call) this.#state.calls = this.#state.calls?.filter((other) => other !== call);
    if (denied) for (const rule of call?.rules ?? []) this.#occur('denial', keyOf(rule), at, rule);
    return call?.asks ? 'answered' : (outcome ?? (denied ? 'denied' : undefined));
  }

  #occur(kind: Occurrence['kind'], key: number, at: number, name = ''): void {
    this.#batch.occurrences.push({ kind, key, at, name });
  }
}

const replyKeyOf = ({ replyId }: { replyId?: string }, moment: Moment) =>
  replyId ? keyOf(replyId) : moment.key();
