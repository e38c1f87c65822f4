// Works out from a transcript's times when its session was at work.

import { LONGEST_SILENT_WORK, LONGEST_UNWATCHED_WAIT, SAME_MOMENT } from '../thresholds.ts';
import type { InferredInterval, Key } from './facts.ts';

/** Where a transcript's last turn stands. It is stored, to go on from when the file grows. */
export interface IntervalState {
  /** The latest interval, under its stored name. */
  stretch?: InferredInterval;
  /** The turn is not over. */
  runs?: boolean;
}

/** One dated record. Its key is worked out only for the few that begin an interval. */
export interface Moment {
  at: number;
  key(): Key;
}

export class IntervalBuilder {
  readonly #state: IntervalState;
  readonly #inferred: InferredInterval[];

  /** Each interval that begins or grows is put in `inferred`. */
  constructor(state: IntervalState, inferred: InferredInterval[]) {
    this.#state = state;
    this.#inferred = inferred;
  }

  get runs(): boolean {
    return this.#state.runs === true;
  }

  /** Compaction writes the records that it keeps once more, with their old dates. */
  isStale({ at }: Moment): boolean {
    return at < (this.#state.stretch?.from ?? 0) - SAME_MOMENT;
  }

  /** Drops an interval that a wrong clock dated ahead, or all that follows it would be stale. */
  forgetAfter(time: number): void {
    if ((this.#state.stretch?.to ?? 0) > time) this.#state.stretch = undefined;
  }

  /** A turn that was left open ends at its last record: the time since was not work. */
  begin(moment: Moment): void {
    const { stretch, runs } = this.#state;
    // A fast reply can reach the file before its prompt.
    const isLate = stretch !== undefined && moment.at < stretch.from;
    this.#open(moment, moment.at);
    if (isLate) this.#grow(stretch.to);
    this.#state.runs = isLate ? runs : true;
  }

  /** The session was at work until now. */
  tick(moment: Moment): void {
    const { stretch } = this.#state;
    if (stretch && moment.at - stretch.to <= LONGEST_SILENT_WORK) this.#grow(moment.at);
    else this.#open(moment, moment.at);
    this.#state.runs = true;
  }

  /** The user has answered what the last record asked. */
  answer(moment: Moment): void {
    const from = this.#state.stretch?.to ?? moment.at;
    const to = Math.min(moment.at, from + LONGEST_UNWATCHED_WAIT);
    if (to > from) this.#inferred.push({ key: moment.key(), state: 'waiting', from, to });
    this.begin(moment);
  }

  rest(): void {
    this.#state.runs = false;
  }

  #open(moment: Moment, at: number): void {
    this.#state.stretch = { key: moment.key(), state: 'working', from: at, to: at };
  }

  #grow(to: number): void {
    const { stretch } = this.#state;
    if (!stretch || to <= stretch.to) return;
    stretch.to = to;
    if (this.#inferred.at(-1) !== stretch) this.#inferred.push(stretch);
  }
}
