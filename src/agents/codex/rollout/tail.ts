import type { Stats } from 'node:fs';
import { stampOf } from '../../../system/files.ts';
import { cursorAt, type FileCursor, isRewritten } from '../../../system/json-lines/cursor.ts';
import { readOnward } from '../../../system/json-lines/forward.ts';
import { linesBackward } from '../../../system/json-lines/lines.ts';
import type { ReadBytes } from '../../../system/json-lines/open-file.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { withRollout } from './file.ts';
import { type Activity, fold, newActivity } from './fold.ts';
import { type Head, readHead } from './head.ts';
import { decode } from './records.ts';

/** How far back the first reading looks for the start of the last turn. */
const LONGEST_TAIL = 2 * 1024 * 1024;
/** Going backward, a reading starts once it has met all of these. */
const LANDMARKS = [/"last_token_usage"/, /"(user_message|UserMessage)"/];
const TURN_START = '"task_started"';
/** A record names its type within this many bytes. */
const OPENING = 500;

/** A rollout as it was last read. A later reading is another object. */
export interface Rollout {
  path: string;
  head: Head;
  activity: Activity;
  writtenAt: number;
  stamp: string;
  cursor: FileCursor;
  skippedLines: number;
  unknownRecords: number;
}

/** Reads its last turn at first, and then what was appended. Throws if it can't be read. */
export function readRollout(id: string, path: string, stat: Stats, last?: Rollout) {
  const stamp = stampOf(stat);
  if (last?.stamp === stamp && last.path === path) return last;
  return withRollout(path, (read, size): Rollout | undefined => {
    const goesOn = last && last.head.ownFrom < size && !isRewritten(read, size, last.cursor);
    const head = goesOn ? last.head : readHead(id, read, size);
    if (!head) return undefined;
    const file = { path, head, stamp, writtenAt: stat.mtimeMs };
    const rollout: Rollout = goesOn
      ? { ...last, ...file, activity: { ...last.activity } }
      : { ...file, ...opening(read, size, head) };
    for (let isLast = false; !isLast; ) {
      const page = readOnward(read, size, rollout.cursor, (bytes, isEnded, offset) => {
        const line = parseObject(bytes);
        const record = line && decode(line, offset, head);
        if (record) fold(rollout.activity, record, line);
        if (record?.kind === 'unknown') rollout.unknownRecords += 1;
        if (!line && isEnded && bytes?.length !== 0) rollout.skippedLines += 1;
        return line !== undefined;
      });
      [rollout.cursor, isLast] = [page.cursor, page.isLast];
    }
    return rollout;
  });
}

function opening(read: ReadBytes, size: number, head: Head) {
  const activity = newActivity();
  const from = Math.min(size, Math.max(head.ownFrom, size - LONGEST_TAIL));
  let [offset, missing] = [size, LANDMARKS];
  for (const { start, bytes } of linesBackward(read, from, size)) {
    if (start === from && from > head.ownFrom) {
      // The prompt lies further back.
      activity.promptedAt = head.createdAt;
      break;
    }
    offset = start;
    const words = bytes?.toString('latin1', 0, OPENING) ?? '';
    missing = missing.filter((landmark) => !landmark.test(words));
    if (missing.length === 0 && words.includes(TURN_START)) break;
  }
  return { activity, cursor: cursorAt(read, offset), skippedLines: 0, unknownRecords: 0 };
}
