// Tells a session's own records from those that it was forked with. A file's times can't: a copy
// or a restore makes them anew.
import type { EventRecord } from '../session/events.ts';
import type { Lineage } from './facts.ts';

/** Stored in a bookmark, to go on from when the conversation grows. */
export interface LineageState extends Lineage {
  /** The latest record of the conversation. */
  lastAt?: number;
}

/**
 * `/branch` marks the records that it copies, but `--fork-session` does not. Either writes them
 * in one unbroken run, whereas a session that is under way has bookkeeping between its records.
 */
export function trace(state: LineageState, { kind, at, origin }: EventRecord, sessionId?: string) {
  if (kind !== 'conversation') {
    state.ownFrom ??= state.lastAt;
  } else if (at > 0) {
    state.lastAt = Math.max(state.lastAt ?? 0, at);
    const isCopy = origin.forkedFrom || (origin.recordedId ?? sessionId) !== sessionId;
    if (isCopy) state.copiedUntil = state.lastAt;
  }
}

/** A file with no bookkeeping at all can only be dated by its end. */
export const lineageOf = (state: LineageState, isAtEnd: boolean): Lineage => ({
  copiedUntil: state.copiedUntil,
  ownFrom: state.ownFrom ?? (isAtEnd ? state.lastAt : undefined),
});
