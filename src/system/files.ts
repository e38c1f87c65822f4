// Claude's files come and go while they are read, so a missing one is an answer, not an error.
import {
  accessSync,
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

/** Any other error says nothing of what is there. */
export const isMissing = (error: unknown) =>
  ['ENOENT', 'ENOTDIR'].includes(`${(error as NodeJS.ErrnoException).code}`);

/** Undefined for a folder that is there, but can't be read. */
export function tryListing(path: string): Dirent[] | undefined {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch (error) {
    return isMissing(error) ? [] : undefined;
  }
}

export const listFolder = (path: string) => tryListing(path) ?? [];

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string) => statOf(path)?.isDirectory() ?? false;

export function isReadableFolder(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.X_OK);
    return isFolder(path);
  } catch {
    return false;
  }
}

/** A link may lead to a folder, and listing it does no harm if it doesn't. */
export const mayBeFolder = (entry: Dirent) => entry.isDirectory() || entry.isSymbolicLink();

/** Differs once a file has been written to or replaced. */
export const stampOf = ({ ino, size, ctimeMs }: Stats) => `${ino} ${size} ${ctimeMs}`;
