// Turns the board's sessions, one look after another, into intervals with their true lengths.

import { difference } from '../incremental/difference.ts';
import { Filtered } from '../incremental/filtered.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import type { Session } from '../session/session.ts';
import { PULSE } from '../thresholds.ts';
import { boardFactsOf } from './board-facts.ts';
import type { BoardFacts, Observations, ObservedInterval } from './facts.ts';

interface Open {
  interval: ObservedInterval;
  /** The call that a wait is for, once the transcript has it. */
  callId?: string;
  pid?: number;
}

const isBusy = ({ interval: { state } }: Open) => state === 'working' || state === 'waiting';

export class BoardObserver {
  #open = new Map<string, Open>();
  readonly #seen = new Map<string, string>();
  readonly #liveSessions = new Filtered<ResolvedSession>(({ live }) => live);
  readonly #liveRows = new Filtered<Session>(({ live }) => live);
  #last: ResolvedSession[] = [];
  #lookedAt: number;
  /** Nothing before this was watched: the hub had not started, or the machine slept. */
  #awakeSince: number;
  /** Where the clock stood when it was last set back. */
  #setBackFrom = Number.POSITIVE_INFINITY;
  #observed = new Set<ObservedInterval>();
  #boardFacts: BoardFacts[] = [];

  constructor(now: number) {
    this.#lookedAt = now;
    this.#awakeSince = now;
  }

  /** The processes of the sessions that work or wait. While there are any, `pulse` is due. */
  get busyPids(): number[] {
    return [...this.#open.values()].filter(isBusy).flatMap(({ pid }) => pid ?? []);
  }

  get hasNews(): boolean {
    return this.#observed.size + this.#boardFacts.length > 0;
  }

  /** Extends the open intervals. Call it only while every busy process still runs. */
  pulse(now: number): void {
    this.#wake(now);
    for (const { interval } of this.#open.values()) interval.to = Math.max(interval.from, now);
  }

  observe(resolvedSessions: ResolvedSession[], rows: Session[], now: number): void {
    this.#wake(now);
    const costs = new Map(this.#liveRows.of(rows).map((row) => [row.id, row.costUsd]));
    const { added, removed } = difference(this.#last, resolvedSessions);
    const gone = new Set([...removed].map(({ snapshot }) => snapshot.conversationId ?? ''));
    const [before, seen] = [this.#open, this.#seen];
    [this.#open, this.#last] = [new Map(), resolvedSessions];
    for (const resolved of new Set([...added, ...this.#liveSessions.of(resolvedSessions)])) {
      const id = resolved.snapshot.conversationId;
      if (!id) continue;
      gone.delete(id);
      const open = before.get(id);
      before.delete(id);
      const isMeasured = resolved.live && resolved.certain;
      if (isMeasured) this.#open.set(id, this.#follow(id, resolved, open, now));
      else if (open) this.#close(open.interval, endOf(open.interval, resolved, now));

      const facts = boardFactsOf(id, resolved, costs.get(resolved.id));
      const summary = facts && JSON.stringify(facts);
      // Empty facts clear a stored alias.
      if (seen.get(id) !== summary) this.#boardFacts.push(facts ?? { sessionId: id });
      if (summary) seen.set(id, summary);
      else seen.delete(id);
    }
    for (const id of gone) seen.delete(id);
    for (const { interval } of before.values()) this.#close(interval, interval.to);
  }

  /** All that is new, and the open intervals as far as they have come. */
  take(): Observations {
    const open = [...this.#open.values()].map(({ interval }) => interval);
    const observed = [...new Set([...this.#observed, ...open])].map((interval) => ({
      ...interval,
    }));
    const boardFacts = this.#boardFacts;
    this.#observed = new Set();
    this.#boardFacts = [];
    return { observed, boardFacts };
  }

  #follow(sessionId: string, resolved: ResolvedSession, open: Open | undefined, now: number): Open {
    const { since, waitingOn } = resolved;
    const { waitingCall: call, process } = resolved.snapshot;
    // The user usually opened a dialog themselves, and it holds up no work.
    const state = waitingOn?.kind === 'dialog' ? 'idle' : resolved.state;
    const isSameState = open?.interval.state === state;
    const isNewWait = state === 'waiting' && open?.interval.since !== since;
    // Calls made together are asked about one after another, with no change of status between.
    const isNextCall = Boolean(call && open?.callId && call.id !== open.callId);
    // A new prompt clears an error just before the status, which is still the failure's, moves on.
    const isCleared = state === 'idle' && open?.interval.state === 'error';

    let interval = open?.interval;
    if (!interval || !isSameState || isNewWait || isNextCall) {
      const began = isCleared || (isSameState && !isNewWait) ? now : Math.min(since, now);
      const from = Math.max(began, interval?.from ?? this.#awakeSince);
      if (interval) this.#close(interval, from);
      interval = { sessionId, state, since, from, to: from };
      this.#observed.add(interval);
    }
    interval.to = Math.max(interval.from, now);
    if (state === 'waiting' && (call || !interval.tool)) {
      interval.kind = waitingOn?.kind;
      interval.tool = waitingOn?.tool;
      interval.command = call?.command;
      interval.rule = call?.rule;
    }
    const callId = call?.id ?? (interval === open?.interval ? open.callId : undefined);
    return { interval, callId, pid: process?.pid };
  }

  #close(interval: ObservedInterval, at: number): void {
    interval.to = Math.max(interval.from, at);
    this.#observed.add(interval);
  }

  /** A pulse that is overdue means sleep, or a clock that has jumped: neither is work. */
  #wake(now: number): void {
    const [before, gap] = [this.#lookedAt, now - this.#lookedAt];
    this.#lookedAt = now;
    if (Math.abs(gap) <= PULSE.asleepAfter) return;
    const isPutRight = before < this.#setBackFrom && now >= this.#setBackFrom;
    const hasJumped = gap < 0 || isPutRight;
    if (hasJumped) this.#setBackFrom = gap < 0 ? before : Number.POSITIVE_INFINITY;
    else if (this.busyPids.length === 0) return;
    this.#awakeSince = now;
    for (const open of this.#open.values()) {
      const { interval } = open;
      const { sessionId, from, to } = interval;
      // An idle interval takes no pulse, so it has followed the clock ahead.
      this.#close(interval, from <= now ? Math.min(to, now) : to);
      if (!hasJumped) this.#close({ sessionId, state: 'asleep', since: to, from: to, to }, now);
      open.interval = { ...interval, from: now, to: now };
    }
  }
}

/** When an interval ended, for a process that has gone: no file records the time of an exit or a kill. */
function endOf(interval: ObservedInterval, { since, error }: ResolvedSession, now: number): number {
  const leftInOrder = error?.kind !== 'crash' && interval.state === 'waiting';
  return leftInOrder ? now : Math.max(interval.to, Math.min(since, now));
}
