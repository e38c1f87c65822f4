import * as v from 'valibot';
import type { Entry, Profile } from '../core/facts.ts';
import type { WaitingOn } from '../core/session.ts';
import { flag, id, label, maybe, text, time } from './fields.ts';
import { JsonFiles } from './json-files.ts';
import { registryDirOf } from './places.ts';
import type { Claim } from './processes.ts';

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

export type UncheckedEntry = Omit<Entry, 'process'> & Claim;

/** One profile's `sessions/<pid>.json` files. The `*.key` files beside them are never opened. */
export class Registry {
  readonly dir: string;
  readonly files: JsonFiles<UncheckedEntry | undefined>;

  constructor(profile: Profile) {
    this.dir = registryDirOf(profile);
    this.files = new JsonFiles((json, _, writtenAt) => parseEntry(json, profile, writtenAt));
  }

  scan(): void {
    this.files.syncFolder(this.dir, /^\d+\.json$/);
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
    background: kind === 'bg',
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
    userTitle: source === 'user' ? name : undefined,
    autoTitle: source === 'auto' || source === 'peer' ? name : undefined,
  };
}
