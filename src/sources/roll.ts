import type { Entry } from '../core/facts.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Processes } from './processes.ts';
import type { UncheckedEntry } from './registry.ts';

/** Boards can follow one another many times a second, and each needn't ask about every process. */
const GOOD_FOR = SECOND;

/** The registry's entries, each with what was last found of its process. */
export class Roll {
  readonly #processes: Processes;
  #checked = new Map<UncheckedEntry, Entry>();
  #calledAt = Number.NEGATIVE_INFINITY;

  constructor(processes: Processes) {
    this.#processes = processes;
  }

  /** Checks every process. True if any is not as it was. */
  call(entries: UncheckedEntry[]): Promise<boolean> {
    this.#calledAt = performance.now();
    return this.#check(entries, entries);
  }

  async checked(entries: UncheckedEntry[]): Promise<Entry[]> {
    const unknown = entries.filter((entry) => !this.#checked.has(entry));
    const isRecent = performance.now() - this.#calledAt < GOOD_FOR;
    await (isRecent ? this.#check(entries, unknown) : this.call(entries));
    return [...this.#checked.values()];
  }

  forget(): void {
    this.#processes.forget();
    this.#calledAt = Number.NEGATIVE_INFINITY;
  }

  async #check(entries: UncheckedEntry[], due: UncheckedEntry[]): Promise<boolean> {
    const checks = await this.#processes.check(due);
    const before = this.#checked;
    const aliveAts = new Map([...before.values()].map(({ pid, aliveAt }) => [pid, aliveAt]));
    const found = new Map(due.map((entry, index) => [entry, checks[index]]));
    const checked = entries.map((entry): [UncheckedEntry, Entry] => {
      const known = before.get(entry);
      if (known && !found.has(entry)) return [entry, known];
      const process = found.get(entry) ?? 'unchecked';
      const aliveAt = process === 'alive' ? Date.now() : aliveAts.get(entry.pid);
      return [entry, { ...entry, process, aliveAt }];
    });
    this.#checked = new Map(checked);
    return checked.some(([entry, { process }]) => before.get(entry)?.process !== process);
  }
}
