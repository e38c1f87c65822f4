// Works out from a transcript's times when its session was at work.
import type { Key, Stretch } from '../../core/history/facts.ts';
import { LONGEST_SILENT_WORK, LONGEST_UNWATCHED_WAIT, SAME_MOMENT } from '../../core/thresholds.ts';

/** Where a transcript's last turn stands. It is stored, to go on from when the file grows. */
export interface Pace {
  stretch?: Stretch;
  /** The turn is not over. */
  runs?: boolean;
}

/** One dated record. Its key is worked out only for the few that begin a stretch. */
export interface Moment {
  at: number;
  key(): Key;
}

export class Pacer {
  readonly #pace: Pace;
  readonly #stretches: Stretch[];

  /** Each stretch that begins or grows is put in `stretches`. */
  constructor(pace: Pace, stretches: Stretch[]) {
    this.#pace = pace;
    this.#stretches = stretches;
  }

  get runs(): boolean {
    return this.#pace.runs === true;
  }

  /** Compaction writes the records that it keeps once more, with their old dates. */
  isStale({ at }: Moment): boolean {
    return at < (this.#pace.stretch?.from ?? 0) - SAME_MOMENT;
  }

  /** A turn that was left open ends at its last record: the time since was not work. */
  begin(moment: Moment): void {
    const { stretch, runs } = this.#pace;
    // A fast reply can reach the file before its prompt.
    const isLate = stretch !== undefined && moment.at < stretch.from;
    this.#open(moment, moment.at);
    if (isLate) this.#grow(stretch.to);
    this.#pace.runs = isLate ? runs : true;
  }

  /** The session was at work until now. */
  tick(moment: Moment): void {
    const { stretch } = this.#pace;
    if (stretch && moment.at - stretch.to <= LONGEST_SILENT_WORK) this.#grow(moment.at);
    else this.#open(moment, moment.at);
    this.#pace.runs = true;
  }

  /** The user has answered what the last record asked. */
  answer(moment: Moment): void {
    const from = this.#pace.stretch?.to ?? moment.at;
    const to = Math.min(moment.at, from + LONGEST_UNWATCHED_WAIT);
    if (to > from) this.#stretches.push({ key: moment.key(), state: 'waiting', from, to });
    this.begin(moment);
  }

  rest(): void {
    this.#pace.runs = false;
  }

  #open(moment: Moment, at: number): void {
    this.#pace.stretch = { key: moment.key(), state: 'working', from: at, to: at };
  }

  #grow(to: number): void {
    const { stretch } = this.#pace;
    if (!stretch || to <= stretch.to) return;
    stretch.to = to;
    if (this.#stretches.at(-1) !== stretch) this.#stretches.push(stretch);
  }
}
