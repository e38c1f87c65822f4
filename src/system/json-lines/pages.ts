// Pages of an agent's log, for `Conversations.read`.
import type { EventPage, PageOptions } from '../../core/session/conversation.ts';
import type { PlacedRecord } from '../../core/session/events.ts';
import { cursorAt, isRewritten } from './cursor.ts';
import { readOnward } from './forward.ts';
import { linesBackward } from './lines.ts';
import { ENDING, type ReadBytes } from './open-file.ts';

/** A backward page ends in the middle of a line that is longer than this. */
const LONGEST_PAGE = 32 * 1024 * 1024;

/** Gives nothing for a line that is no record. One that is not `isEnded` may still be being written. */
export type DecodeLine = (
  bytes: Buffer | undefined,
  offset: number,
  isEnded: boolean,
) => PlacedRecord | undefined;

export function readPage(
  read: ReadBytes,
  size: number,
  { backward, cursor, before }: PageOptions,
  decode: DecodeLine,
): EventPage {
  const records: PlacedRecord[] = [];
  const take = (bytes: Buffer | undefined, isEnded: boolean, offset: number) => {
    const record = decode(bytes, offset, isEnded);
    if (record) records.push(record);
    return record !== undefined;
  };
  if (!backward) return { records, ...readOnward(read, size, cursor, take) };

  const restarted = cursor !== undefined && isRewritten(read, size, cursor);
  const end = cursor && !restarted ? cursor.offset : Math.min(size, before ?? size);
  let offset = end;
  for (const { start, bytes } of linesBackward(read, Math.max(0, end - LONGEST_PAGE), end)) {
    take(bytes, false, start);
    offset = start;
    if (end - start >= ENDING) break;
  }
  return { records, cursor: cursorAt(read, offset), isLast: offset === 0, restarted };
}
