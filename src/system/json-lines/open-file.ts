import { fstatSync, readSync } from 'node:fs';
import { withOpen } from '../files.ts';

export const ENDING = 32 * 1024;

/** Most readings need only a file's ending, and fresh memory costs more than the read itself. */
const ending = Buffer.allocUnsafeSlow(ENDING);

/** The bytes between two offsets. They may be put in `room`, and are good until the file closes. */
export type ReadBytes = (from: number, to: number, room?: Buffer) => Buffer;

/** Opens a file of a known size. Its ending is read once, however often it is asked for. */
export function withFile<Result>(path: string, size: number, use: (read: ReadBytes) => Result) {
  return withOpen(path, (fd) => {
    const top = Math.max(0, size - ENDING);
    fill(fd, ending, top, size);
    return use((from, to, room) =>
      from >= top
        ? ending.subarray(from - top, to - top)
        : fill(fd, room ?? Buffer.allocUnsafe(to - from), from, to),
    );
  });
}

/** Opens a file as long as it is now. `read` gives fewer bytes than were asked for at its end. */
export function withWholeFile<Result>(
  path: string,
  use: (read: ReadBytes, size: number) => Result,
) {
  return withOpen(path, (fd) => {
    const { size } = fstatSync(fd);
    return use((from, to, room) => {
      const length = Math.max(0, Math.min(to, size) - from);
      const into = room ?? Buffer.allocUnsafe(length);
      return into.subarray(0, readSync(fd, into, 0, length, from));
    }, size);
  });
}

function fill(fd: number, room: Buffer, from: number, to: number): Buffer {
  if (readSync(fd, room, 0, to - from, from) < to - from) {
    throw new RangeError('The file shrank while it was read');
  }
  return room.subarray(0, to - from);
}
