import { same } from '../../core/board/changes.ts';
import { Clock } from '../../core/clock.ts';
import { hasChanged } from '../../system/process-table.ts';
import type { LiveThread, Sighting, Terminal } from './process/terminals.ts';
import { blockerOf, callerIn, isUnderWay } from './session/state.ts';
import { cwdOf, type Family, whereOf } from './session/thread.ts';

/** Keeps what is seen of live threads from outside. Looking runs programs, so it is done sparingly. */
export class Outside {
  terminals: ReadonlyMap<string, Terminal> = new Map();
  sightings: ReadonlyMap<string, Sighting> = new Map();
  /** The threads for which the terminals were found. */
  #matched?: LiveThread[];
  #queue = Promise.resolve(false);

  /** Has the next look search for terminals again. */
  forget(): void {
    this.#matched = undefined;
  }

  /** Returns whether it saw anything new. */
  look(families: () => Family[]): Promise<boolean> {
    this.#queue = this.#queue.catch(() => false).then(() => this.#look(families()));
    return this.#queue;
  }

  async #look(families: Family[]): Promise<boolean> {
    const { terminals, sightings } = this;
    const live = families.flatMap((family) => {
      const { id, lock, name } = family;
      if (!lock?.holder) return [];
      const expectsClient = whereOf(family) === 'terminal';
      const [cwd, loadedAt] = [cwdOf(family), lock.takenAt];
      return { id, name, cwd, loadedAt, expectsClient, holder: lock.holder };
    });
    if (live.length + terminals.size === 0) return false;
    const { findTerminals, lookAt } = await import('./process/terminals.ts');
    const known = [...terminals.values()];
    if (!same(live, this.#matched) || known.some(hasChanged)) {
      this.#matched = live;
      this.terminals = unlessSame(terminals, await findTerminals(live, known));
    }
    const watched = families.flatMap((family) => {
      const [{ id, lock }, callId] = [family, doubtfulCallOf(family)];
      const terminal = this.terminals.get(id);
      return lock?.holder && callId ? { id, holder: lock.holder, terminal, callId } : [];
    });
    this.sightings = unlessSame(sightings, await lookAt(watched));
    return terminals !== this.terminals || sightings !== this.sightings;
  }
}

/** A rollout is the same whether a call waits for approval or runs. */
export function doubtfulCallOf(family: Family): string | undefined {
  if (family.told || !family.lock?.holder) return undefined;
  const clock = new Clock(Date.now());
  const caller = callerIn([family, ...family.subagents].filter((one) => isUnderWay(one, clock)));
  return caller && blockerOf(caller, 'permission')?.id;
}

const unlessSame = <Value>(before: ReadonlyMap<string, Value>, now: Map<string, Value>) =>
  same([...before], [...now]) ? before : now;
