// Finds the transcripts that can bear on who needs the user, without looking at all the others.
import { join } from 'node:path';
import { TOGETHER_WITHIN } from '../../../core/restore/remember.ts';
import { OLD_AFTER, QUIET_AFTER } from '../../../core/thresholds.ts';
import { statOf } from '../../../system/files.ts';
import type { TranscriptRoot } from '../files/places.ts';
import {
  EXTENSION,
  findTranscripts,
  folderNameOf,
  projectDirsIn,
  transcriptsIn,
} from './layout.ts';

/** Besides the folders of running sessions, the newest are looked through until they have given this many files. */
const MOST_LOOKED_AT = 1000;

/** A session that something other than its transcript tells of. */
export interface InUse {
  id: string;
  cwd?: string;
  /** When its process started, if it has one. */
  startedAt?: number;
}

export function transcriptsInUse(root: TranscriptRoot, sessions: InUse[]): Set<string> {
  const dirs = [root.dir, ...projectDirsIn(root.dir)];
  // With no registry to say which are closed, any may be at work.
  if (!root.registered) return new Set(dirs.flatMap(transcriptsIn));

  const dirOf = ({ cwd = '' }: InUse) => join(root.dir, folderNameOf(cwd));
  const pathOf = (session: InUse) => join(dirOf(session), session.id + EXTENSION);
  const elsewhere = sessions.filter((session) => !statOf(pathOf(session))).map(({ id }) => id);

  // What is written beside a running session may be its teammate's, or its own after a `/clear`.
  const quietSince = Date.now() - QUIET_AFTER;
  const runningSince = new Map<string, number>();
  for (const session of sessions.filter(({ startedAt }) => startedAt)) {
    const earliest = runningSince.get(dirOf(session)) ?? quietSince;
    runningSince.set(dirOf(session), Math.min(earliest, session.startedAt ?? earliest));
  }
  const files = recentFilesIn([...runningSince.keys()], dirs);
  const mattering = files.filter(({ dir, at }, index) => {
    const neighbours = [files[index - 1], files[index + 1]];
    const endedWithAnother = neighbours.some(
      (one) => one && Math.abs(one.at - at) <= TOGETHER_WITHIN,
    );
    return endedWithAnother || at >= (runningSince.get(dir) ?? quietSince);
  });
  const paths = mattering.map(({ path }) => path);
  return new Set([...sessions.map(pathOf), ...findTranscripts(dirs, elsewhere), ...paths]);
}

/** In the order in which they were last written. */
function recentFilesIn(always: string[], others: string[]) {
  const writtenAt = (path: string) => statOf(path)?.mtimeMs ?? 0;
  const newest = others.map((dir) => ({ dir, at: writtenAt(dir) })).sort((a, b) => b.at - a.at);
  const files = [];
  for (const dir of new Set([...always, ...newest.map((one) => one.dir)])) {
    if (files.length >= MOST_LOOKED_AT && !always.includes(dir)) break;
    for (const path of transcriptsIn(dir)) files.push({ dir, path, at: writtenAt(path) });
  }
  const oldBefore = Date.now() - OLD_AFTER;
  return files.filter(({ at }) => at > oldBefore).sort((a, b) => a.at - b.at);
}
