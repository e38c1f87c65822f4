import { Clock } from '../clock.ts';

interface Kept<Inputs, Result> {
  inputs: Inputs;
  result: Result;
  from: number;
  until: number;
}

/**
 * Keeps what a rule made of each session, until an input is another object or a deadline that the
 * rule asked about has come. So a change to one session doesn't cost the rules of all the others.
 */
export class Memo<Inputs extends object, Result> {
  readonly #rule: (inputs: Inputs, clock: Clock) => Result;
  readonly #isEqual: (one: Result, other: Result) => boolean;
  readonly #kept = new Map<string, Kept<Inputs, Result>>();
  /** Every result holds between these times, and may for longer. */
  #from = 0;
  #until = Number.POSITIVE_INFINITY;

  /** A new result that `isEqual` to the last gives way to it. */
  constructor(rule: (inputs: Inputs, clock: Clock) => Result, isEqual = Object.is) {
    this.#isEqual = isEqual;
    this.#rule = rule;
  }

  of(id: string, inputs: Inputs, clock: Clock): Result {
    const kept = this.#kept.get(id);
    if (kept && areSame(kept.inputs, inputs)) {
      if (clock.now >= kept.from && !clock.reached(kept.until)) return kept.result;
    }
    const own = new Clock(clock.now);
    const made = this.#rule(inputs, own);
    const result = kept && this.#isEqual(kept.result, made) ? kept.result : made;
    this.#kept.set(id, { inputs, result, from: own.now, until: own.nextDeadline });
    this.#from = Math.max(this.#from, own.now);
    this.#until = Math.min(this.#until, own.nextDeadline);
    clock.reached(own.nextDeadline);
    return result;
  }

  /** The sessions whose results the time alone has outdated. The clock notes when the next one will be. */
  due(clock: Clock): string[] {
    if (clock.now >= this.#from && !clock.reached(this.#until)) return [];
    const due: string[] = [];
    [this.#from, this.#until] = [clock.now, Number.POSITIVE_INFINITY];
    for (const [id, { from, until }] of this.#kept) {
      if (clock.now < from || clock.reached(until)) due.push(id);
      else this.#until = Math.min(this.#until, until);
    }
    return due;
  }

  get(id: string): Result | undefined {
    return this.#kept.get(id)?.result;
  }

  delete(id: string): void {
    this.#kept.delete(id);
  }

  /** Forgets all but these, each of which has just been asked for. */
  keepOnly(sessions: { id: string }[]): void {
    if (this.#kept.size === sessions.length) return;
    const ids = new Set(sessions.map(({ id }) => id));
    for (const id of this.#kept.keys()) if (!ids.has(id)) this.#kept.delete(id);
  }
}

/** A list is the same if its items are. Both objects must name the same fields. */
function areSame<Inputs extends object>(one: Inputs, other: Inputs): boolean {
  for (const name in one) {
    const [a, b] = [one[name], other[name]];
    if (a === b) continue;
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    if (a.some((item, index) => item !== b[index])) return false;
  }
  return true;
}
