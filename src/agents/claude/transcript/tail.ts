import type { Stats } from 'node:fs';
import { sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { EventRecord } from '../../../core/session/events.ts';
import { turnEventOf } from '../../../core/session/turn.ts';
import { stampOf } from '../../../system/files.ts';
import { cursorAt, type FileCursor, isRewritten } from '../../../system/json-lines/cursor.ts';
import { linesBackward } from '../../../system/json-lines/lines.ts';
import { ENDING, type ReadBytes, withFile } from '../../../system/json-lines/open-file.ts';
import {
  contextOf,
  fold,
  foldEarlier,
  isActivity,
  isWarmUp,
  newTranscript,
  startsTurn,
} from './fold.ts';
import { AGENT_FILE } from './layout.ts';
import { decode, parseLine } from './records.ts';
import { ALL_THAT_LASTS, OVERLAP, SLICE, skim, TITLES_AND_LINKS } from './skim.ts';

const KB = 1024;
const MB = 1024 * KB;
/** The tail is at least this long, and goes on until it holds a reply or meets a limit below. */
const SHORTEST_TAIL = 64 * KB;
/** How far back in the last turn a failed test or build is looked for. */
const LONGEST_TURN = 512 * KB;
const FAILED_RESULT = Buffer.from('_error":true');
const MOST_TAIL_RECORDS = 5000;
/** Undated records pile up after the last turn, so far more of them are passed over. */
const MOST_TAIL_LINES = 100_000;
const FURTHEST_BACK = 256 * MB;
/** After more than this at once, starting again from the new tail is cheaper. */
const LARGEST_APPEND = 32 * MB;

/** Keeps one transcript's facts current, reading its tail once and then only what is appended. */
export class TranscriptTail {
  readonly path: string;
  readonly isAgent: boolean;
  /** Version 2.0 starts agents only to fill its cache, and may never end them. */
  isWarmUp = false;
  transcript = newTranscript();
  skippedLines = 0;
  unknownRecords = 0;
  unreadable = false;
  bornAt = 0;
  writtenAt = 0;
  /** Goes up whenever any of the above may have changed. */
  revision = 0;

  #stamp = '';
  #inode = 0;
  /** Everything between this offset and the cursor has been folded in. */
  #from = 0;
  #cursor: FileCursor = { offset: 0 };

  constructor(path: string) {
    this.path = path;
    this.isAgent = AGENT_FILE.test(path.slice(path.lastIndexOf(sep) + 1));
  }

  get hasUnreadPast(): boolean {
    return this.#from > 0;
  }

  /** With `isResting`, all that precedes a finished turn's last reply is only skimmed. */
  catchUp(stat: Stats, isResting = false): void {
    const stamp = stampOf(stat);
    if (stamp === this.#stamp && !this.unreadable) return;
    try {
      withFile(this.path, stat.size, (read) => this.#read(read, stat, isResting));
      this.unreadable = false;
    } catch {
      this.unreadable = true;
    }
    this.#stamp = stamp;
    this.revision += 1;
    this.bornAt = stat.birthtimeMs;
    this.writtenAt = Math.floor(stat.mtimeMs);
  }

  /**
   * Searches before the tail for titles, pull requests and the last prompt, a slice at a time.
   * If that fails, as when the file is cut meanwhile, the past stays unread for another try.
   */
  async lookBack(): Promise<void> {
    const { transcript } = this;
    const floor = Math.max(0, this.#from - FURTHEST_BACK);
    const earlier = newTranscript();
    const ceiling = this.#from;
    for (let start = floor; start < ceiling; start += SLICE - OVERLAP) {
      const end = Math.min(ceiling, start + SLICE);
      const records = withFile(this.path, end, (read) => skim(read, start, end, ALL_THAT_LASTS));
      fold(earlier, records);
      await breathe();
    }
    // A file that was rewritten meanwhile has a past of its own, which is still to be searched.
    if (transcript === this.transcript) {
      foldEarlier(transcript, earlier);
      this.#from = 0;
    }
    this.revision += 1;
  }

  #read(read: ReadBytes, { ino, size, mtimeMs }: Stats, isResting: boolean): void {
    const { offset } = this.#cursor;
    const grown = size - offset;
    const continues = offset > 0 && ino === this.#inode && !isRewritten(read, size, this.#cursor);
    if (continues && grown === 0) return;
    const earlier = this.transcript;
    const floor = Math.max(continues ? offset : 0, size - FURTHEST_BACK);
    const tail =
      continues && grown <= LARGEST_APPEND ? undefined : { isAgent: this.isAgent, isResting };
    const { records, from, to } = collectRecords(read, floor, size, tail);
    const hasActivity = records.some(isActivity);
    // What is known stands if all that is new was read, or if that was one endless line.
    const appended = continues && (from === offset || !hasActivity);

    // One line fills all that may be read. The start of the file still says whose session it is.
    const buried = !appended && from > 0 && !hasActivity;
    if (buried) records.unshift(...collectRecords(read, 0, Math.min(from, MB)).records);
    // The last read, and so the last chance to fail: nothing has been changed yet.
    this.#cursor = cursorAt(read, to);

    if (!appended) {
      this.transcript = newTranscript();
      this.skippedLines = 0;
      this.unknownRecords = 0;
      this.#from = from;
      this.#inode = ino;
    }
    for (const record of records) {
      if (record.kind === 'unreadable') this.skippedLines += 1;
      if (record.kind === 'unknown') this.unknownRecords += 1;
      if (isWarmUp(record)) this.isWarmUp = true;
    }
    fold(this.transcript, records);
    if (continues && !appended && from > 0) foldEarlier(this.transcript, earlier);
    if (buried && this.skippedLines > 0 && this.transcript.lastAt) {
      this.transcript.lastAt = Math.floor(mtimeMs);
    }
  }
}

interface Tail {
  isAgent: boolean;
  isResting: boolean;
}

function collectRecords(read: ReadBytes, floor: number, size: number, tailOf?: Tail) {
  const records: EventRecord[] = [];
  let [from, to] = [size, size];
  let replied = false;
  let hasLastWord = false;
  /** No failed result of the last turn lies before this offset. */
  let failuresFrom: number | undefined;
  let counted = 0;
  let isLast = true;
  for (const { start, bytes } of linesBackward(read, floor, size)) {
    from = start;
    const blank = bytes && bytes.length < 4 && !bytes.includes('{');
    const record: EventRecord | undefined = blank
      ? undefined
      : decode(parseLine(bytes), !hasLastWord);
    // A last line that doesn't parse is still being written: it is read again with its rest.
    if (isLast && bytes && (!record || record.kind === 'unreadable')) to = start;
    else if (record) records.push(record);
    isLast = false;
    hasLastWord ||= record !== undefined && isSpokenReply(record);

    if (records.length >= MOST_TAIL_LINES) break;
    if (!tailOf || !record) continue;
    const isActive = isActivity(record);
    if (isActive || record.kind === 'unreadable') counted += 1;
    const event = isActive && (tailOf.isAgent || !record.sidechain) && turnEventOf(record);
    if (event && startsTurn(event)) failuresFrom = size;
    if (event && event.kind === 'reply' && !replied) {
      replied = true;
      const reach = tailOf.isResting ? ENDING : LONGEST_TURN;
      failuresFrom ??= tailOf.isAgent
        ? size
        : firstFailure(read, Math.max(floor, size - reach), size);
      const isPlain = failuresFrom === size && hasLastWord;
      if (
        tailOf.isResting &&
        isPlain &&
        event.ending === 'final' &&
        contextOf(record) &&
        start > floor
      ) {
        const top = Math.min(start, Math.max(floor, size - ENDING));
        records.push(...skim(read, top, start, TITLES_AND_LINKS).reverse());
        break;
      }
    }
    // A reply before the failed result is the call that it answers.
    const isPastFailures =
      failuresFrom === size || (event && event.kind === 'reply' && start < (failuresFrom ?? 0));
    if (replied && isPastFailures && size - start >= SHORTEST_TAIL) break;
    if (counted >= MOST_TAIL_RECORDS) break;
  }
  return { records: records.reverse(), from, to };
}

const isSpokenReply = ({ sidechain, events }: EventRecord) =>
  !sidechain && events.some((event) => event.kind === 'reply' && event.text);

/** The offset of the first failed result between two offsets, or else the second. */
function firstFailure(read: ReadBytes, from: number, to: number): number {
  const hit = read(from, to).indexOf(FAILED_RESULT);
  return hit < 0 ? to : from + hit;
}
