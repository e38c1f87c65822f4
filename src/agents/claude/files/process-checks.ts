import { SECOND } from '../../../core/thresholds.ts';
import type { Processes } from '../../../system/processes.ts';
import type { RegistryEntry } from '../facts.ts';
import type { UncheckedEntry } from './registry.ts';

/** How long a check of all processes is reused, since the board can be rebuilt many times a second. */
const GOOD_FOR = SECOND;

/** The registry's entries, each with what was last found of its process. */
export class ProcessChecks {
  readonly #processes: Processes;
  #checked = new Map<UncheckedEntry, RegistryEntry>();
  #calledAt = Number.NEGATIVE_INFINITY;

  constructor(processes: Processes) {
    this.#processes = processes;
  }

  /** Checks every process, and returns whether any has ended, stopped or resumed. */
  call(entries: UncheckedEntry[]): Promise<boolean> {
    this.#calledAt = performance.now();
    return this.#check(entries, entries);
  }

  async checked(entries: UncheckedEntry[]): Promise<RegistryEntry[]> {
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
    const checked = entries.map((entry): [UncheckedEntry, RegistryEntry] => {
      const known = before.get(entry);
      if (known && !found.has(entry)) return [entry, known];
      const finding = found.get(entry) ?? 'unchecked';
      const suspended = finding === 'suspended';
      const process = suspended ? 'alive' : finding;
      const aliveAt = process === 'alive' ? Date.now() : aliveAts.get(entry.pid);
      return [entry, { ...entry, process, suspended, aliveAt }];
    });
    this.#checked = new Map(checked);
    return checked.some(([entry, { process, suspended }]) => {
      const was = before.get(entry);
      return was?.process !== process || was.suspended !== suspended;
    });
  }
}
