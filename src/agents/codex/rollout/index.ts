import type { Stats } from 'node:fs';
import { dirname } from 'node:path';
import { OLD_AFTER } from '../../../core/thresholds.ts';
import { stampOf, statOf } from '../../../system/files.ts';
import { findRollouts, idOfRollout } from './layout.ts';
import { type Rollout, readRollout } from './tail.ts';

const isFileSince = (stat: Stats, since: number) => stat.isFile() && stat.mtimeMs >= since;

/** Keeps the rollouts that the board may show. One that is a week old costs a `stat` at each scan. */
export class RolloutIndex {
  readonly rollouts = new Map<string, Rollout>();
  readonly unreadable = new Set<string>();
  readonly #dir: string;
  readonly #changed = new Set<string>();
  #paths = new Map<string, string>();
  #folders: string[] = [];
  #needsScan = true;

  constructor(dir: string) {
    this.#dir = dir;
  }

  pathOf = (id: string) => this.#paths.get(id);

  /** Those in which a rollout may appear or grow. */
  get folders(): string[] {
    return [...this.#folders, ...[...this.rollouts.values()].map(({ path }) => dirname(path))];
  }

  /** Notes a change to a rollout, or with any other path, or none, to the folders. */
  touch(path?: string): void {
    const id = path && idOfRollout(path);
    const isOnlyFile = id && (this.#paths.get(id) ?? path) === path && statOf(path);
    if (isOnlyFile) {
      this.#paths.set(id, path);
      this.#changed.add(id);
    } else this.#needsScan = true;
  }

  /** Reads the `wanted` however old, and what else has changed. */
  refresh(wanted: ReadonlySet<string>, all = false): void {
    const since = all ? 0 : Date.now() - OLD_AFTER;
    const ids = new Set([...this.#changed, ...wanted]);
    this.#changed.clear();
    if (this.#needsScan || all) {
      const { paths, folders } = findRollouts(this.#dir);
      const isRecent = (path: string) => (statOf(path)?.mtimeMs ?? 0) >= since;
      this.#paths = paths;
      this.#folders = folders.flatMap(({ path, isDay }) => (!isDay || isRecent(path) ? path : []));
      this.#needsScan = false;
      for (const id of [...paths.keys(), ...this.rollouts.keys(), ...this.unreadable]) ids.add(id);
    }
    for (const id of ids) this.#read(id, wanted.has(id) ? 0 : since);
  }

  hasGrown(id: string): boolean {
    const rollout = this.rollouts.get(id);
    const stat = rollout && statOf(rollout.path);
    return stat !== undefined && stampOf(stat) !== rollout?.stamp && !this.unreadable.has(id);
  }

  #read(id: string, since: number): void {
    const path = this.#paths.get(id);
    const stat = path ? statOf(path) : undefined;
    this.unreadable.delete(id);
    try {
      const isWanted = path && stat && isFileSince(stat, since);
      const rollout = isWanted && readRollout(id, path, stat, this.rollouts.get(id));
      if (rollout) this.rollouts.set(id, rollout);
      else this.rollouts.delete(id);
    } catch {
      this.unreadable.add(id);
    }
  }
}
