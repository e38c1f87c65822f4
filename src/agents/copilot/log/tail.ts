import type { Stats } from 'node:fs';
import type { Origin } from '../../../core/session/events.ts';
import { stampOf } from '../../../system/files.ts';
import { cursorAt, type FileCursor, isRewritten } from '../../../system/json-lines/cursor.ts';
import { readOnward } from '../../../system/json-lines/forward.ts';
import { object } from '../../../system/json-lines/json.ts';
import { linesBackward } from '../../../system/json-lines/lines.ts';
import { type ReadBytes, withWholeFile } from '../../../system/json-lines/open-file.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { type Activity, fold, newActivity } from './fold.ts';
import { decode } from './records.ts';

/** How far back the first reading looks for the last prompt that has had a reply. */
const LONGEST_TAIL = 2 * 1024 * 1024;
/** The first record is short, and names the folder. */
const FIRST_RECORD = 16 * 1024;
/** A record names its type within this many bytes. */
const OPENING = 60;

/** A log as it was last read. A later reading is another object. */
export interface Log {
  origin: Origin;
  createdAt: number;
  activity: Activity;
  stamp: string;
  cursor: FileCursor;
  skippedLines: number;
}

/** Reads its last turn at first, and then what was appended. Throws if it can't be read. */
export function readLog(path: string, stat: Stats, last?: Log): Log {
  const stamp = stampOf(stat);
  if (last?.stamp === stamp) return last;
  return withWholeFile(path, (read, size) => {
    const goesOn = last?.createdAt && !isRewritten(read, size, last.cursor);
    const log: Log = goesOn
      ? { ...last, stamp, activity: { ...last.activity } }
      : { ...opening(read, size), stamp };
    for (let isLast = false; !isLast; ) {
      const page = readOnward(read, size, log.cursor, (bytes, isEnded, offset) => {
        const line = parseObject(bytes);
        const record = line && decode(line, offset, true);
        if (record) fold(log.activity, record, line);
        if (record?.origin.cwd) log.origin = { ...record.origin, version: log.origin.version };
        if (!line && isEnded && bytes?.length !== 0) log.skippedLines += 1;
        return line !== undefined;
      });
      [log.cursor, isLast] = [page.cursor, page.isLast];
    }
    return log;
  });
}

function opening(read: ReadBytes, size: number) {
  const [firstLine] = read(0, FIRST_RECORD).toString().split('\n');
  const { origin, at: createdAt } = decode(object(parseObject(firstLine)), 0);
  let [offset, hasReply] = [size, false];
  for (const { start, bytes } of linesBackward(read, Math.max(0, size - LONGEST_TAIL), size)) {
    offset = start;
    const words = bytes?.toString('latin1', 0, OPENING) ?? '';
    hasReply ||= words.includes('"assistant.message"');
    const line = hasReply && words.includes('"user.message"') && parseObject(bytes);
    if (line && decode(line, start).events.length > 0) break;
  }
  const cursor = cursorAt(read, offset);
  return { origin, createdAt, activity: newActivity(), cursor, skippedLines: 0 };
}
