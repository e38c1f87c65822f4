import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

const refusal = (code: string) => Object.assign(new Error(`Not a small file: ${code}`), { code });

/** Stops reading at `largest`, since a device or a file under /proc gives its size as 0. */
export function readSmallFile(path: string, largest = 64 * 1024): Buffer {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    // With no writer a pipe would pass for an empty file.
    if (fstatSync(fd).isFIFO()) throw refusal('ESPIPE');
    const buffer = Buffer.allocUnsafe(largest + 1);
    for (let size = 0; size <= largest; ) {
      const count = readSync(fd, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.subarray(0, size);
      size += count;
    }
    throw refusal('EFBIG');
  } finally {
    closeSync(fd);
  }
}
