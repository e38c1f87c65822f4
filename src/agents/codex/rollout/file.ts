// A rollout's lines, whether it is plain or compressed. Offsets are always those of the plain text.
import { fstatSync, readFileSync } from 'node:fs';
import { Decompress } from 'fzstd';
import { SECOND } from '../../../core/thresholds.ts';
import { stampOf, withOpen } from '../../../system/files.ts';
import { type ReadBytes, withWholeFile } from '../../../system/json-lines/open-file.ts';
import { isCompressed } from './layout.ts';

const LONGEST_UNPACKED = 512 * 1024 * 1024;
const KEPT_FOR = 2 * SECOND;

/** The last one unpacked, since a reader comes back for each page. */
let unpacked: { stamp: string; bytes: Buffer } | undefined;
let forgetting: NodeJS.Timeout | undefined;

/** Throws if it can't be read. */
export function withRollout<Result>(path: string, use: (read: ReadBytes, size: number) => Result) {
  if (!isCompressed(path)) return withWholeFile(path, use);
  return withOpen(path, (fd) => {
    const stamp = stampOf(fstatSync(fd));
    if (unpacked?.stamp !== stamp) unpacked = { stamp, bytes: unpack(readFileSync(fd)) };
    clearTimeout(forgetting);
    forgetting = setTimeout(() => (unpacked = undefined), KEPT_FOR).unref();
    const { bytes } = unpacked;
    return use((from, to) => bytes.subarray(from, to), bytes.length);
  });
}

function unpack(packed: Buffer): Buffer {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    new Decompress((chunk) => {
      length += chunk.length;
      if (length > LONGEST_UNPACKED) throw new RangeError('Too large');
      chunks.push(chunk);
    }).push(packed, true);
  } catch (cause) {
    // With a code it counts as the file's fault, like an error of the system's.
    throw Object.assign(new Error('It can’t be unpacked', { cause }), { code: 'EBADMSG' });
  }
  return Buffer.concat(chunks);
}
