import { dirname } from 'node:path';
import { Groups } from '../../../core/incremental/groups.ts';
import { KeyedList } from '../../../core/incremental/keyed-list.ts';
import type { TranscriptFile } from '../facts.ts';
import type { TranscriptTail } from './tail.ts';
import type { TrackedTranscript } from './tracked.ts';

/** The transcripts that an index holds, arranged so that no question about them visits them all. */
export class HeldTranscripts {
  /** Goes up with every change. */
  revision = 0;
  readonly withUnreadPast = new Set<TrackedTranscript>();
  /** Those that could not be read, or not wholly. */
  readonly faulty = new Set<TranscriptTail>();
  readonly #byPath = new Map<string, TrackedTranscript>();
  readonly #byDir = new Groups<string>();
  readonly #byId = new Groups<string>();
  readonly #files = new KeyedList<TranscriptFile>();
  readonly #withFolders = new Set<TrackedTranscript>();
  /** By session, the subagents that old versions keep beside its own file. */
  readonly #strays = new Groups<TranscriptTail>();

  get all(): TrackedTranscript[] {
    return [...this.#byPath.values()];
  }

  get dirs(): Iterable<string> {
    return this.#byDir.keys();
  }

  get files(): TranscriptFile[] {
    return this.#files.list;
  }

  /** Those of subagents and tasks. */
  get folders(): string[] {
    return [...this.#withFolders].flatMap(({ folders }) => folders);
  }

  get = (path: string) => this.#byPath.get(path);
  pathsIn = (dir: string) => this.#byDir.of(dir);
  pathsOf = (id: string) => this.#byId.of(id);

  /** For one that is new, or has changed. */
  put(tracked: TrackedTranscript): void {
    const { id, tail } = tracked;
    if (!this.#byPath.has(tail.path)) {
      this.#byPath.set(tail.path, tracked);
      this.#byDir.add(dirname(tail.path), tail.path);
      this.#byId.add(id, tail.path);
    }
    this.#sort(tracked, true);
  }

  delete(path: string): void {
    const tracked = this.#byPath.get(path);
    if (!tracked) return;
    this.#byPath.delete(path);
    this.#byDir.delete(dirname(path), path);
    this.#byId.delete(tracked.id, path);
    this.#sort(tracked, false);
  }

  #sort(tracked: TrackedTranscript, isHeld: boolean): void {
    const { tail } = tracked;
    const keep = <Item>(set: Set<Item>, item: Item, belongs: unknown) =>
      isHeld && belongs ? set.add(item) : set.delete(item);
    keep(this.withUnreadPast, tracked, tail.hasUnreadPast);
    keep(this.faulty, tail, tail.unreadable || tail.skippedLines || tail.unknownRecords);
    keep(this.#withFolders, tracked, tracked.folders.length);
    const owner = tail.transcript.recordedId ?? '';
    if (tail.isAgent) this.#strays[isHeld && !tail.isWarmUp ? 'add' : 'delete'](owner, tail);
    for (const path of tail.isAgent ? this.pathsOf(owner) : [tail.path]) this.#renewFile(path);
    this.revision += 1;
  }

  #renewFile(path: string): void {
    const tracked = this.#byPath.get(path);
    if (!tracked?.tail.transcript.lastAt) return void this.#files.delete(path);
    const strays = this.#strays.of(tracked.id).map(({ transcript }) => transcript.side);
    this.#files.set(path, tracked.fileWith(strays));
  }
}
