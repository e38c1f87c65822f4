// A session's changes in full. docs/api.md describes them. The schema reads another hub's.

import * as v from 'valibot';
import { MOST_FILES } from '../core/changes/limits.ts';
import { revealedLine } from '../core/redact/clean.ts';
import { LINE_LENGTH } from '../core/thresholds.ts';
import { flag, maybe, whole } from '../system/fields.ts';
import { oneOf, some, tally, words } from './fields.ts';

const oneLine = v.pipe(v.string(), v.transform(revealedLine));

export const Hunks = v.array(
  v.object({
    oldStart: maybe(whole),
    newStart: maybe(whole),
    heading: maybe(words()),
    lines: v.array(oneLine),
  }),
);

const ChangedFile = v.object({
  /** From the repository's root, with `/` between its names. */
  path: oneLine,
  status: v.fallback(oneOf('added', 'modified', 'deleted', 'renamed'), 'modified'),
  /** Its path before it was renamed. */
  from: maybe(oneLine),
  added: tally,
  removed: tally,
  uncommitted: flag,
  /** Why it has no hunks. `no-room` is for a file that comes after the diff has reached its limit. */
  omitted: maybe(oneOf('binary', 'huge', 'no-room')),
  hunks: Hunks,
});

export const SessionDiff = v.object({
  /** Why there is no diff. */
  trouble: maybe(oneOf('no-repository', 'gone', 'no-git', 'read-only', 'slow', 'unreadable')),
  /** What git said, for `unreadable`. */
  detail: maybe(words(LINE_LENGTH)),
  /** All that its branch holds, or only the files that it edited in a checkout that it shares. */
  scope: maybe(oneOf('branch', 'edits')),
  /** `elsewhere`: its branch is no longer checked out, so it has only commits. */
  head: maybe(oneOf('detached', 'unborn', 'elsewhere')),
  branch: maybe(words()),
  /** The default branch, if its own has left that. */
  base: maybe(words()),
  commits: tally,
  files: some(ChangedFile, MOST_FILES),
  /** How many more files there was no room to list. */
  more: tally,
  /** How many other files of a shared checkout have uncommitted changes. */
  others: tally,
  /** Submodules and other repositories in which it edited files, which this diff leaves out. */
  otherRepositories: maybe(some(words(LINE_LENGTH), MOST_FILES)),
});

export type SessionDiff = v.InferOutput<typeof SessionDiff>;
export type ChangedFile = v.InferOutput<typeof ChangedFile>;
export type DiffTrouble = NonNullable<SessionDiff['trouble']>;
