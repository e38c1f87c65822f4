import { join } from 'node:path';
import * as v from 'valibot';
import type { WaitingOn } from '../../../core/session/session.ts';
import { isOlder } from '../../../core/version.ts';
import { flag, id, label, maybe, text, time } from '../../../system/fields.ts';
import { listFolder, statOf } from '../../../system/files.ts';
import { JsonFiles } from '../../../system/json-files.ts';
import type { Claim } from '../../../system/processes.ts';
import type { Profile, RegistryEntry } from '../facts.ts';
import { branchSuffixOf } from '../session/title.ts';
import { registryDirOf } from './places.ts';

const EntryFile = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31 - 1)),
  procStart: maybe(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  pidDomain: text,
  sessionId: id,
  sessionSince: time,
  hostSessionId: maybe(id),
  jobId: maybe(id),
  bridgeSessionId: maybe(id),
  spare: flag,
  unwatched: flag,
  cwd: text,
  startedAt: time,
  version: label,
  kind: text,
  entrypoint: label,
  status: v.fallback(
    v.nullish(v.picklist(['busy', 'waiting', 'idle', 'shell', 'unknown'])),
    'unknown',
  ),
  statusUpdatedAt: time,
  updatedAt: time,
  waitingFor: text,
  promptedAt: time,
  name: label,
  nameSource: text,
  tmux: text,
});

/** Anything else that Claude waits for is a kind of permission. */
export const WAITS = new Map<string | undefined, WaitingOn['kind']>([
  ['input needed', 'question'],
  ['goal proposal', 'question'],
  ['dialog open', 'dialog'],
]);

/** The oldest version that is known to write `unwatched`. In another, its absence says nothing. */
const WRITES_UNWATCHED = '2.1.358';
const MOST_EARLIER_IDS = 20;

export type UncheckedEntry = Omit<RegistryEntry, 'process'> & Claim;

/** One profile's `sessions/<pid>.json` files. The `*.key` files beside them are never opened. */
export class Registry {
  readonly dir: string;
  readonly files: JsonFiles<UncheckedEntry | undefined>;

  readonly #profile: Profile;
  /** By the name of its key file, each process that has been seen: null once it has registered. */
  #byKey = new Map<string, UncheckedEntry | null>();

  constructor(profile: Profile) {
    this.#profile = profile;
    this.dir = registryDirOf(profile);
    this.files = new JsonFiles((json, _, writtenAt) => {
      const entry = parseEntry(json, profile, writtenAt);
      return entry && { ...entry, earlierIds: this.#earlierIdsOf(entry) };
    });
  }

  scan(): void {
    this.files.syncFolder(this.dir, /^\d+\.json$/);
    const names = new Set(listFolder(this.dir).map(({ name }) => name));
    const before = this.#byKey;
    this.#byKey = new Map();
    for (const name of names) {
      const pid = Number(/^(\d{1,9})\.\w+\.key$/.exec(name)?.[1]);
      if (!pid) continue;
      // One that is closing has removed its entry before its key.
      const isRegistered = names.has(`${pid}.json`) || before.get(name) === null;
      this.#byKey.set(name, isRegistered ? null : (before.get(name) ?? this.#standIn(name, pid)));
    }
  }

  get entries(): UncheckedEntry[] {
    return [...this.files.values, ...[...this.#byKey.values()].flatMap((entry) => entry ?? [])];
  }

  #earlierIdsOf({ pid, startedAt, sessionId }: UncheckedEntry): string[] {
    const last = this.files.values.find((one) => one.pid === pid && one.startedAt === startedAt);
    const ids = last ? [...(last.earlierIds ?? []), last.sessionId] : [];
    return ids.filter((id) => id !== sessionId).slice(-MOST_EARLIER_IDS);
  }

  /** For a process that has made its key and no entry, which it does after its first dialogs. */
  #standIn(keyName: string, pid: number): UncheckedEntry {
    const at = Math.floor(statOf(join(this.dir, keyName))?.mtimeMs ?? Date.now());
    return {
      profile: this.#profile,
      pid,
      sessionId: `pid-${pid}-${at}`,
      unregistered: true,
      background: false,
      status: 'waiting',
      waitingFor: 'dialog',
      startedAt: at,
      statusAt: at,
      writtenAt: at,
    };
  }
}

function parseEntry(
  json: unknown,
  profile: Profile,
  writtenAt: number,
): UncheckedEntry | undefined {
  const { hostSessionId, kind, statusUpdatedAt, updatedAt, name, nameSource, tmux, ...entry } =
    v.parse(EntryFile, json);
  // `claude agents` keeps a process warm for the next task. It is no session until it gets one.
  if (entry.spare && !entry.promptedAt) return undefined;
  return {
    ...entry,
    profile,
    writtenAt,
    desktopId: hostSessionId,
    bridgeId: entry.bridgeSessionId,
    pane: /%\d+$/.exec(tmux ?? '')?.[0],
    tmuxSession: /^([^:\p{Cc}]{1,200}):/u.exec(tmux ?? '')?.[1],
    background: kind === 'bg',
    isAttached:
      kind === 'bg' && !entry.unwatched && !isOlder(entry.version ?? '', WRITES_UNWATCHED),
    startedAt: entry.startedAt ?? writtenAt,
    status: entry.status ?? undefined,
    statusAt: statusUpdatedAt ?? updatedAt ?? writtenAt,
    waitingFor: WAITS.get(entry.waitingFor),
    ...titlesOf(name, nameSource),
  };
}

/** A background session's name is its prompt until it has a source. */
export function titlesOf(name: string | undefined, source: string | undefined) {
  return {
    userTitle: source === 'user' && !branchSuffixOf(name) ? name : undefined,
    autoTitle: source === 'auto' || source === 'peer' ? name : undefined,
  };
}
