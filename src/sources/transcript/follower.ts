import type { Stats } from 'node:fs';
import { sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { stampOf } from '../files.ts';
import type { Event } from './event.ts';
import { fold, foldEarlier, newTranscript } from './fold.ts';
import { linesBackward } from './lines.ts';
import { ENDING, type ReadBytes, withFile } from './open-file.ts';
import { eventOf, parseLine } from './records.ts';
import { ALL_THAT_LASTS, OVERLAP, SLICE, skim, TITLES_AND_LINKS } from './skim.ts';

export const AGENT_FILE = /^agent-.+\.jsonl$/;

const KB = 1024;
const MB = 1024 * KB;
/** The tail is at least this long, and goes on until it holds a reply or meets a limit below. */
const SHORTEST_TAIL = 64 * KB;
const MOST_TAIL_RECORDS = 5000;
/** Undated records pile up after the last turn, so far more of them are passed over. */
const MOST_TAIL_LINES = 100_000;
const FURTHEST_BACK = 256 * MB;
/** After more than this at once, starting again from the new tail is cheaper. */
const LARGEST_APPEND = 32 * MB;
const SEAM = 256;

/** Keeps one transcript's facts current, reading its tail once and then only what is appended. */
export class Follower {
  readonly path: string;
  readonly isAgent: boolean;
  /** Version 2.0 starts agents only to fill its cache, and may never end them. */
  isWarmUp = false;
  transcript = newTranscript();
  skippedLines = 0;
  unknownRecords = 0;
  unreadable = false;
  bornAt = 0;
  /** Goes up whenever any of the above may have changed. */
  revision = 0;

  // Not `#` fields, which would be left behind when a follower is sent between threads.
  private stamp = '';
  private inode = 0;
  /** Everything between these offsets has been folded in. */
  private from = 0;
  private to = 0;
  /** The bytes just before `to`, to tell an append from a rewrite. */
  private seam = '';

  constructor(path: string) {
    this.path = path;
    this.isAgent = AGENT_FILE.test(path.slice(path.lastIndexOf(sep) + 1));
  }

  get hasUnreadPast(): boolean {
    return this.from > 0;
  }

  /** With `isResting`, all that precedes a finished turn's last reply is only skimmed. */
  catchUp(stat: Stats, isResting = false): void {
    const stamp = stampOf(stat);
    if (stamp === this.stamp && !this.unreadable) return;
    try {
      withFile(this.path, stat.size, (read) => this.#read(read, stat, isResting));
      this.unreadable = false;
    } catch {
      this.unreadable = true;
    }
    this.stamp = stamp;
    this.revision += 1;
    this.bornAt = stat.birthtimeMs;
  }

  /** Searches before the tail for titles, pull requests and the last prompt, a slice at a time. */
  async lookBack(): Promise<void> {
    const { transcript } = this;
    const floor = Math.max(0, this.from - FURTHEST_BACK);
    const earlier = newTranscript();
    const ceiling = this.from;
    this.from = 0;
    for (let start = floor; start < ceiling; start += SLICE - OVERLAP) {
      const end = Math.min(ceiling, start + SLICE);
      const events = withFile(this.path, end, (read) => skim(read, start, end, ALL_THAT_LASTS));
      for (const event of events) fold(earlier, event);
      await breathe();
    }
    foldEarlier(transcript, earlier);
    this.revision += 1;
  }

  #read(read: ReadBytes, { ino, size, mtimeMs }: Stats, isResting: boolean): void {
    const grown = size - this.to;
    const continues =
      this.to > 0 && ino === this.inode && grown >= 0 && seamAt(read, this.to) === this.seam;
    if (continues && grown === 0) return;
    const earlier = this.transcript;
    const floor = Math.max(continues ? this.to : 0, size - FURTHEST_BACK);
    const tail =
      continues && grown <= LARGEST_APPEND ? undefined : { isAgent: this.isAgent, isResting };
    const { events, from, to } = collectEvents(read, floor, size, tail);
    const tells = events.some(({ kind }) => kind === 'happening');
    // What is known stands if all that is new was read, or if that was one endless line.
    const appended = continues && (from === this.to || !tells);

    if (!appended) {
      this.transcript = newTranscript();
      this.skippedLines = 0;
      this.unknownRecords = 0;
      this.from = from;
      this.inode = ino;
    }
    // One line fills all that may be read. The start of the file still says whose session it is.
    const buried = !appended && from > 0 && !tells;
    if (buried) events.unshift(...collectEvents(read, 0, Math.min(from, MB)).events);
    for (const event of events) {
      if (event.kind === 'unreadable') this.skippedLines += 1;
      if (event.kind === 'unknown') this.unknownRecords += 1;
      if (event.kind === 'warm-up') this.isWarmUp = true;
      fold(this.transcript, event);
    }
    if (continues && !appended && from > 0) foldEarlier(this.transcript, earlier);
    if (buried && this.skippedLines > 0 && this.transcript.lastAt) {
      this.transcript.lastAt = Math.floor(mtimeMs);
    }
    this.to = to;
    this.seam = seamAt(read, to);
  }
}

interface Tail {
  isAgent: boolean;
  isResting: boolean;
}

function collectEvents(read: ReadBytes, floor: number, size: number, tailOf?: Tail) {
  const events: Event[] = [];
  let [from, to] = [size, size];
  let replied = false;
  let records = 0;
  let isLast = true;
  for (const { start, bytes } of linesBackward(read, floor, size)) {
    from = start;
    const blank = bytes && bytes.length < 4 && !bytes.includes('{');
    const event = blank ? undefined : eventOf(parseLine(bytes));
    // A last line that doesn't parse is still being written: it is read again with its rest.
    if (isLast && bytes && (!event || event.kind === 'unreadable')) to = start;
    else if (event) events.push(event);
    isLast = false;

    if (events.length >= MOST_TAIL_LINES) break;
    if (!tailOf) continue;
    if (event?.kind === 'happening' || event?.kind === 'unreadable') records += 1;
    if (event?.kind === 'happening' && (tailOf.isAgent || !event.sidechain)) {
      const { meaning } = event;
      if (meaning.kind === 'reply' && !replied) {
        replied = true;
        const isWhole = meaning.ending === 'final' && meaning.tokens !== undefined;
        if (tailOf.isResting && isWhole && start > floor) {
          const top = Math.min(start, Math.max(floor, size - ENDING));
          events.push(...skim(read, top, start, TITLES_AND_LINKS).reverse());
          break;
        }
      }
    }
    if (replied && size - start >= SHORTEST_TAIL) break;
    if (records >= MOST_TAIL_RECORDS) break;
  }
  return { events: events.reverse(), from, to };
}

function seamAt(read: ReadBytes, offset: number): string {
  return read(Math.max(0, offset - SEAM), offset).toString('latin1');
}
