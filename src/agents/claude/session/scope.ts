import { difference } from '../../../core/incremental/difference.ts';
import { Groups } from '../../../core/incremental/groups.ts';
import type { DesktopRecord, Facts, Job, RegistryEntry, Report, TranscriptFile } from '../facts.ts';

/**
 * Facts are linked by the start of an id, since that is what a team is named after. Linking too
 * many only costs time.
 */
export const keyOf = (id: string) => id.replace(/^(local_|session-)/, '').slice(0, 8);
const keysOf = (...ids: (string | undefined)[]) => ids.flatMap((id) => (id ? keyOf(id) : []));

/** Facts of one kind, by the sessions that each names. */
class Index<Fact> {
  readonly #groups = new Groups<Fact>();
  /** A transcript changes in place, so what it named is kept for when it goes. */
  readonly #keys = new Map<Fact, string[]>();
  readonly #keysOf: (fact: Fact) => string[];
  #facts: Fact[] = [];

  constructor(keysOf: (fact: Fact) => string[]) {
    this.#keysOf = keysOf;
  }

  /** Returns the keys of the facts that have come or gone. */
  update(facts: Fact[]): string[] {
    const { added, removed } = difference(this.#facts, facts);
    this.#facts = facts;
    const changed = [...removed].flatMap((fact) => {
      const keys = this.#keys.get(fact) ?? [];
      for (const key of keys) this.#groups.delete(key, fact);
      this.#keys.delete(fact);
      return keys;
    });
    for (const fact of added) {
      const keys = this.#keysOf(fact);
      for (const key of keys) this.#groups.add(key, fact);
      this.#keys.set(fact, keys);
      changed.push(...keys);
    }
    return changed;
  }

  of = (key: string) => this.#groups.of(key);
  linkedTo = (key: string) => this.of(key).flatMap((fact) => this.#keys.get(fact) ?? []);
  among = (keys: Set<string>) => [...new Set([...keys].flatMap(this.of))];
}

/** Picks out the facts that have changed and all that are linked to them, so that no others are joined again. */
export class JoinScope {
  readonly #transcripts = new Index(({ id, transcript }: TranscriptFile) =>
    keysOf(id, transcript.team, transcript.branchSuffix && transcript.forkedFrom),
  );
  readonly #cleared = new Index(({ cwd, transcript }: TranscriptFile) =>
    transcript.clearedAt ? [cwd ?? ''] : [],
  );
  readonly #jobs = new Index(({ id, sessionId }: Job) => keysOf(id, sessionId));
  readonly #records = new Index(({ id, sessionIds }: DesktopRecord) => keysOf(id, ...sessionIds));
  readonly #reports = new Index(({ sessionId }: Report) => keysOf(sessionId));
  #entryKeys: string[] = [];

  /** Every entry is in scope, as are the sessions with these `ids`. Gives all the facts under its `keys`. */
  narrow(facts: Facts, ids: string[]): { facts: Facts; keys: Set<string> } {
    this.#cleared.update(facts.transcripts);
    const lastEntryKeys = this.#entryKeys;
    this.#entryKeys = facts.entries.flatMap((entry) => this.#keysOfEntry(entry));
    const keys = new Set([
      ...ids.map(keyOf),
      ...lastEntryKeys,
      ...this.#entryKeys,
      ...this.#transcripts.update(facts.transcripts),
      ...this.#jobs.update(facts.jobs),
      ...this.#records.update(facts.records),
      ...this.#reports.update(facts.reports ?? []),
    ]);
    // A set's loop goes on to what is added meanwhile.
    for (const key of keys) {
      for (const index of [this.#transcripts, this.#jobs, this.#records]) {
        for (const linked of index.linkedTo(key)) keys.add(linked);
      }
    }
    const transcripts = this.#transcripts.among(keys);
    const [jobs, records] = [this.#jobs.among(keys), this.#records.among(keys)];
    const reports = this.#reports.among(keys);
    return { facts: { ...facts, transcripts, jobs, records, reports }, keys };
  }

  /** An entry may have moved on to a transcript that it doesn't name, as `followClears` explains. */
  #keysOfEntry(entry: RegistryEntry): string[] {
    const { sessionId, desktopId, jobId, earlierIds = [], cwd = '', startedAt } = entry;
    const successors = this.#cleared
      .of(cwd)
      .filter(({ transcript }) => (transcript.clearedAt ?? 0) > startedAt);
    return keysOf(sessionId, desktopId, jobId, ...earlierIds, ...successors.map(({ id }) => id));
  }
}
