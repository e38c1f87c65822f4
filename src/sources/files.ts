// Claude's files come and go while they are read, so a missing one is an answer, not an error.
import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs';

export function listFolder(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string) => statOf(path)?.isDirectory() ?? false;

/** A link may lead to a folder, and listing it does no harm if it doesn't. */
export const mayBeFolder = (entry: Dirent) => entry.isDirectory() || entry.isSymbolicLink();
