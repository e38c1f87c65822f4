import { same } from '../../../core/board/changes.ts';
import type { Clock } from '../../../core/clock.ts';
import { changedKeys } from '../../../core/incremental/difference.ts';
import { Groups } from '../../../core/incremental/groups.ts';
import { KeyedList } from '../../../core/incremental/keyed-list.ts';
import { Memo } from '../../../core/incremental/memo.ts';
import type { AgentState, Snapshot } from '../../../core/session/snapshot.ts';
import type { Facts, RegistryEntry } from '../facts.ts';
import { Notices } from '../notices.ts';
import { REGISTERS_WITHIN } from '../thresholds.ts';
import { currentUsage } from '../usage.ts';
import { type ClaudeRecords, joinFacts } from './join.ts';
import { JoinScope, keyOf } from './scope.ts';
import { folderOf } from './session.ts';
import { snapshotOf } from './snapshot.ts';

/** Makes one state after another. A fact or a map that is the same object as last time must be unchanged. */
export class ClaudeSnapshots {
  readonly #usualProfile: string;
  readonly #notices = new Notices();
  readonly #scope = new JoinScope();
  readonly #memo = new Memo(snapshotOf, same);
  readonly #snapshots = new KeyedList<Snapshot>();
  readonly #records = new Map<string, ClaudeRecords>();
  readonly #idsByKey = new Groups<string>();
  #last?: Facts & { contextReadable: boolean };

  constructor(usualProfile: string) {
    this.#usualProfile = usualProfile;
  }

  /** The records behind one of the last state's snapshots. */
  recordsOf(id: string): ClaudeRecords | undefined {
    return this.#records.get(id);
  }

  stateOf(facts: Facts, clock: Clock): AgentState {
    const notices = this.#notices.find(facts, clock);
    const contextReadable = !notices.some(({ code }) => code === 'context-unreadable');
    const isShown = ({ unregistered, startedAt }: RegistryEntry) =>
      !unregistered || clock.reached(startedAt + REGISTERS_WITHIN);
    const outdated = [...this.#affectedBy(facts, contextReadable), ...this.#memo.due(clock)];
    const scope = this.#scope.narrow(
      { ...facts, entries: facts.entries.filter(isShown) },
      outdated,
    );
    this.#last = { ...facts, contextReadable };

    const gone = new Set([...scope.keys].flatMap((key) => this.#idsByKey.of(key)));
    for (const records of joinFacts(scope.facts)) {
      const { id, where, entries, file, job, record, report, parentTitle, teammates } = records;
      // biome-ignore format: a list
      const inputs = {
        id, where, entries, file, job, record, report, parentTitle, teammates, contextReadable,
        earlierFiles: records.earlierFiles,
        quitAt: facts.quits?.get(id),
        project: facts.projects.get(folderOf(records) ?? ''),
        compactWindows: file && facts.compactWindows.get(file.profile.dir),
        namesProfile: facts.profiles.length > 1,
        usualProfile: this.#usualProfile,
      };
      gone.delete(id);
      this.#records.set(id, records);
      this.#idsByKey.add(keyOf(id), id);
      this.#snapshots.set(id, this.#memo.of(id, inputs, clock));
    }
    for (const id of gone) {
      for (const held of [this.#records, this.#snapshots, this.#memo]) held.delete(id);
      this.#idsByKey.delete(keyOf(id), id);
    }
    const { folders, prChecks } = facts;
    const usage = currentUsage(facts, clock);
    return { snapshots: this.#snapshots.list, notices, folders, usage, prChecks };
  }

  /** The sessions for which something has changed outside their own records. */
  #affectedBy(facts: Facts, contextReadable: boolean): Iterable<string> {
    const last = this.#last;
    const isAlike =
      last?.contextReadable === contextReadable &&
      last.profiles.length === facts.profiles.length &&
      changedKeys(last.compactWindows, facts.compactWindows).length === 0;
    if (!isAlike) return this.#records.keys();
    const renamed = new Set(changedKeys(last.projects, facts.projects));
    const moved = [...(renamed.size > 0 ? this.#records.values() : [])].filter((records) =>
      renamed.has(folderOf(records) ?? ''),
    );
    return [...changedKeys(last.quits, facts.quits), ...moved.map(({ id }) => id)];
  }
}
