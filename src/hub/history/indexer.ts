// Brings the database up to date with the transcripts.
import { setImmediate as breathe } from 'node:timers/promises';
import { HistoryReducer, type ReducerState } from '../../core/history/reducer.ts';
import { printable } from '../../core/redact/clean.ts';
import type { Conversation, Conversations, Cursor } from '../../core/session/conversation.ts';
import { DAY, HISTORY_DAYS, PATH_LENGTH } from '../../core/thresholds.ts';
import { bookmarkOf, stampsIn } from '../../store/history/queries.ts';
import { reopenClaims } from '../../store/history/recount.ts';
import { forgetOldHistory } from '../../store/history/retention.ts';
import { RECOUNT } from '../../store/history/schema.ts';
import { HistoryWriter, type Reading } from '../../store/history/writer.ts';
import type { Database } from '../../store/sqlite.ts';
import { Projects } from '../../system/projects.ts';

/** Bytes read, and rows, per commit. A commit rewrites most of the replies' table, and its rows wait in memory. */
const BATCH_BYTES = 96 * 1024 * 1024;
const BATCH_ROWS = 8000;

/** Progress is shown, and other tasks get their turn, after about this much reading. */
const STEP_BYTES = 4 * 1024 * 1024;

/** A conversation that has more to read. `source` is its agent's place in the list. */
interface Pending {
  source: number;
  conversation: Conversation;
  cursor?: Cursor;
  state: ReducerState;
}

export type Backlog = Pending[];

/** Where an index puts what it reads. */
export interface Sink {
  onRead(bytes: number): void;
  save(readings: Reading[]): Promise<void>;
}

export const bytesIn = (backlog: Backlog) =>
  backlog.reduce(
    (sum, { conversation, cursor }) => sum + Math.max(0, conversation.size - (cursor?.offset ?? 0)),
    0,
  );

/** Forgets what has grown too old, and lists what is yet to be read, the least recently written first. */
export async function findBacklog(
  database: Database,
  sources: Conversations[],
  now: number,
): Promise<Backlog> {
  const lists = await Promise.all(sources.map((each) => each.list(now - HISTORY_DAYS * DAY)));
  forgetOldHistory(database, now);
  const stamps = stampsIn(database);
  const backlog = lists.flatMap((list, source) =>
    list
      .filter(({ path, size, writtenAt }) => stamps.get(path) !== `${size} ${writtenAt}`)
      .map((conversation): Pending => {
        const stored = stamps.has(conversation.path) && bookmarkOf(database, conversation.path);
        if (!stored) return { source, conversation, state: {} };
        if (stored === RECOUNT) return { source, conversation, state: { recounts: true } };
        // A bookmark is the cursor's fields, and the reducer's state as `memory`.
        const { memory, ...cursor } = JSON.parse(stored);
        return { source, conversation, cursor, state: memory };
      }),
  );
  const sessionIds = backlog.flatMap(({ conversation: { role, sessionId } }) =>
    role === 'main' || role === 'copy' ? (sessionId ?? []) : [],
  );
  reopenClaims(database, sessionIds);
  return backlog.sort((a, b) => a.conversation.writtenAt - b.conversation.writtenAt);
}

/** Saves readings, each with its project. `roots` name projects. */
export function saverOf(database: Database, roots: string[]): Sink['save'] {
  const writer = new HistoryWriter(database);
  const projects = new Projects(roots, () => {});
  const cwds = new Set<string>();
  const save = async (readings: Reading[]) => {
    for (const { batch } of readings) if (batch.cwd) cwds.add(batch.cwd);
    await projects.sync(cwds);
    for (const { batch } of readings) {
      const project = projects.names.get(batch.cwd ?? '');
      batch.project = project?.name;
      batch.projectPath = project && printable(project.path, PATH_LENGTH);
    }
    writer.saveReadings(readings);
  };
  // In turn, or a batch could be saved while another is still finding a project that they share.
  let saved = Promise.resolve();
  return (readings) => (saved = saved.then(() => save(readings)));
}

export async function index(
  sources: Conversations[],
  backlog: Iterable<Pending>,
  sink: Sink,
): Promise<void> {
  let readings: Reading[] = [];
  let [bytes, reported, rows] = [0, 0, 0];
  for (const pending of backlog) {
    for await (const { reading, size } of readingsOf(
      sources[pending.source] as Conversations,
      pending,
    )) {
      const { batch } = reading;
      readings.push(reading);
      bytes += size;
      rows += batch.replies.length + batch.occurrences.length;
      const isFull = bytes >= BATCH_BYTES || rows >= BATCH_ROWS;
      if (!isFull && bytes - reported < STEP_BYTES) continue;
      sink.onRead(bytes - reported);
      reported = bytes;
      if (isFull) {
        await sink.save(readings);
        [readings, bytes, reported, rows] = [[], 0, 0, 0];
      }
      await breathe();
    }
  }
  sink.onRead(bytes - reported);
  if (readings.length > 0) await sink.save(readings);
}

/** A reading for each page. A rewritten conversation is read afresh, which counts nothing twice. */
async function* readingsOf(source: Conversations, { conversation, cursor, state }: Pending) {
  const { path, size, writtenAt } = conversation;
  try {
    for (let isLast = false; !isLast; ) {
      const page = await source.read(conversation, { cursor });
      const advance = Math.max(0, page.cursor.offset - (cursor?.offset ?? 0));
      ({ cursor, isLast } = page);
      if (page.restarted) state = {};
      const reducer = new HistoryReducer(state, conversation);
      for (const record of page.records) reducer.add(record);
      const batch = reducer.finish(isLast);
      const bookmark = JSON.stringify({ ...cursor, memory: state });
      const file = { path, writtenAt, size: isLast ? size : null, bookmark };
      yield { reading: { batch, file }, size: advance };
    }
  } catch (error) {
    // An unreadable conversation is tried again by the next index. Only errors in our code are logged.
    if (!(error as NodeJS.ErrnoException).code) console.error(`${path}: ${(error as Error).name}`);
  }
}
