// What every surface receives. docs/api.md describes it, and programs depend on it: only add.

import * as v from 'valibot';
import type { Restorable } from '../core/restore/offer.ts';
import { LINE_LENGTH } from '../core/thresholds.ts';
import { amount, flag, maybe } from '../system/fields.ts';
import { instant, type Origin, oneOf, orNull, tally, words } from './fields.ts';
import { type Session, sessionSchema } from './session.ts';

const line = words(LINE_LENGTH);

// biome-ignore format: a table
const NoticeCode = oneOf(
  'no-transcripts', 'context-unreadable', 'tools-unreadable', 'status-unreadable',
  'records-undated', 'files-unreadable', 'runs-elsewhere', 'not-watching', 'marks-corrupt',
  'marks-newer', 'marks-unavailable', 'desktop-failed', 'push-failed', 'program-failed', 'reply-unsent',
  'daemon-unreadable',
);
// biome-ignore format: a table
const Trouble = oneOf(
  'unreachable', 'silent', 'refused', 'host-key', 'no-ssh', 'missing', 'older', 'newer',
  'hub-failed', 'garbled', 'same-hub', 'no-hub',
);

const Notice = v.object({ code: NoticeCode, count: tally, path: maybe(line), cause: maybe(line) });
const Folder = v.object({
  kind: oneOf('registry', 'transcripts', 'jobs', 'desktop'),
  path: line,
  found: flag,
});
/** How much of one of the plan's limits is used. */
const Usage = v.object({
  profile: orNull(words()),
  limit: oneOf('5-hour', '7-day'),
  percent: amount,
  resetsAt: instant,
});
/** Another machine, and the state of the link to it. */
const Remote = v.object({
  host: line,
  state: oneOf('connecting', 'online', 'offline'),
  since: instant,
  /** Why it is offline, and the last line that ssh or that machine said about it. */
  trouble: orNull(Trouble),
  detail: orNull(line),
  /** How many of its rows could not be read, or had no room. */
  omitted: tally,
});

export const boardSchema = (origin: Origin) =>
  v.object({
    version: v.literal(1),
    sessions: v.array<v.GenericSchema<unknown, Session>>(sessionSchema(origin)),
    notices: v.array(Notice),
    folders: v.array(Folder),
    usage: v.array(Usage),
    /** Only with `--remote`. */
    remotes: v.optional(v.array(Remote)),
  });

export interface Board extends v.InferOutput<ReturnType<typeof boardSchema>> {
  /** Only while there are any. It is this machine's alone, so it is never read from another. */
  restore?: Restorable[];
}
export type Notice = v.InferOutput<typeof Notice>;
export type NoticeCode = Notice['code'];
export type Folder = v.InferOutput<typeof Folder>;
export type Usage = v.InferOutput<typeof Usage>;
export type Remote = v.InferOutput<typeof Remote>;
export type Trouble = v.InferOutput<typeof Trouble>;
