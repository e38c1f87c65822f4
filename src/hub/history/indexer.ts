// Brings the database up to date with the transcripts.
import { setImmediate as breathe } from 'node:timers/promises';
import { DAY, HISTORY_DAYS } from '../../core/thresholds.ts';
import { type Bookmark, type Piece, readPiece } from '../../sources/history/reader.ts';
import { listTranscripts, type Shelved } from '../../sources/history/shelf.ts';
import { Projects } from '../../sources/projects.ts';
import { bookmarkOf, stampsIn } from '../../store/history/queries.ts';
import { HistoryWriter, type Reading } from '../../store/history/writer.ts';
import type { Database } from '../../store/sqlite.ts';

/** Each commit writes most of the replies' table again, but until then its rows are in memory. */
const BATCH_BYTES = 96 * 1024 * 1024;
/** A hub must stay small, and a command that someone waits for must be quick. */
export const BATCH_ROWS = { hub: 25_000, command: Number.POSITIVE_INFINITY };

export interface Backlog {
  files: (Shelved & { bookmark?: Bookmark })[];
  keptSince: number;
}

export const bytesIn = (files: Backlog['files']) =>
  files.reduce((sum, { size, bookmark }) => sum + Math.max(0, size - (bookmark?.offset ?? 0)), 0);

/** Forgets what has grown too old, and lists what is yet to be read. */
export function findBacklog(database: Database, dirs: string[], now: number): Backlog {
  const keptSince = now - HISTORY_DAYS * DAY;
  new HistoryWriter(database).forget(keptSince, DAY);
  const stamps = stampsIn(database);
  const files = listTranscripts(dirs, keptSince)
    .filter(({ path, size, writtenAt }) => stamps.get(path) !== `${size} ${writtenAt}`)
    .map((file) => {
      const stored = stamps.has(file.path) ? bookmarkOf(database, file.path) : undefined;
      return { ...file, bookmark: stored ? JSON.parse(stored) : undefined };
    });
  return { files, keptSince };
}

/** `roots` name projects. Between batches it gives way to other errands. */
export async function index(
  database: Database,
  { files, keptSince }: { files: Iterable<Backlog['files'][number]>; keptSince: number },
  roots: string[],
  onRead: (bytes: number) => void,
  mostRows = BATCH_ROWS.hub,
): Promise<void> {
  const writer = new HistoryWriter(database);
  const projects = new Projects(roots, () => {});
  const cwds = new Set<string>();
  let readings: Reading[] = [];
  let [bytes, rows] = [0, 0];
  const commit = async () => {
    for (const { harvest } of readings) if (harvest.cwd) cwds.add(harvest.cwd);
    await projects.sync(cwds);
    for (const { harvest } of readings)
      harvest.project = projects.names.get(harvest.cwd ?? '')?.name;
    writer.saveReadings(readings, keptSince);
    onRead(bytes);
    [readings, bytes, rows] = [[], 0, 0];
  };

  for (const file of files) {
    const { path, size, writtenAt } = file;
    let offset = file.bookmark?.offset ?? 0;
    for (const { harvest, bookmark, isLast } of piecesOf(file, file.bookmark)) {
      const mark = { path, writtenAt, size: isLast ? size : null };
      readings.push({ harvest, file: { ...mark, bookmark: JSON.stringify(bookmark) } });
      bytes += Math.max(0, bookmark.offset - offset);
      offset = bookmark.offset;
      rows += harvest.replies.length + harvest.occurrences.length;
      if (bytes >= BATCH_BYTES || rows >= mostRows) await commit().then(() => breathe());
    }
  }
  if (readings.length > 0) await commit();
}

function* piecesOf(file: Shelved, bookmark?: Bookmark): Generator<Piece> {
  try {
    let piece: Piece | undefined;
    do {
      piece = readPiece(file, piece?.bookmark ?? bookmark);
      yield piece;
    } while (!piece.isLast);
  } catch (error) {
    // It is tried again the next time, and holds up no other. One that has gone is no news.
    if (!(error as NodeJS.ErrnoException).code)
      console.error(`${file.path}: ${(error as Error).name}`);
  }
}
