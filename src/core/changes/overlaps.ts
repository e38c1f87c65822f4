import type { Session } from '../session/session.ts';
import { MOST_OVERLAPPING_FILES, MOST_OVERLAPS } from './limits.ts';

export interface Unmerged {
  id: string;
  /** The same for every worktree of one repository. */
  repository: string;
  files: string[];
}

/** The other sessions, of those given, that have unmerged edits to the same files as this one. */
export function overlapsOf(own: Unmerged, all: Unmerged[]): Session['overlaps'] {
  const paths = new Set(own.files);
  return all
    .filter(({ id, repository }) => id !== own.id && repository === own.repository)
    .map(({ id, files }) => ({ id, files: files.filter((path) => paths.has(path)).sort() }))
    .filter(({ files }) => files.length > 0)
    .slice(0, MOST_OVERLAPS)
    .map(({ id, files }) => ({ id, files: files.slice(0, MOST_OVERLAPPING_FILES) }));
}
