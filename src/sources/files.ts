// Claude's files come and go while they are read, so a missing one is an answer, not an error.
import {
  closeSync,
  constants,
  type Dirent,
  openSync,
  readdirSync,
  type Stats,
  statSync,
} from 'node:fs';

/** Throws if it can't be opened. Should a FIFO have taken the file's place, it doesn't wait for a writer. */
export function withOpen<Result>(path: string, use: (fd: number) => Result): Result {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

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
