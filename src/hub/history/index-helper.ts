// Someone is waiting for a command, so on a long backlog it takes a second thread to help.
import { availableParallelism } from 'node:os';
import type { Index } from './historian.ts';
import { BATCH_ROWS, type Backlog, bytesIn, index } from './indexer.ts';

/** With fewer bytes, the reading is over before a thread has got up to speed. */
const WORTH_A_THREAD = 100 * 1024 * 1024;

export interface Share {
  path: string;
  roots: string[];
  keptSince: number;
  /** A session and its forks are on one shelf, and have to be read in order. */
  shelves: Backlog['files'][];
  /** The next shelf that neither thread has taken. */
  next: Int32Array;
}

export function* takeShelves({ shelves, next }: Share) {
  for (
    let shelf = shelves[Atomics.add(next, 0, 1)];
    shelf;
    shelf = shelves[Atomics.add(next, 0, 1)]
  ) {
    yield* shelf;
  }
}

/** The thread runs `script`, and writes to the database at `path` for itself. */
export function indexWithHelp(script: string, path: string): Index {
  return async (database, backlog, roots, onRead) => {
    const { files, keptSince } = backlog;
    if (bytesIn(files) < WORTH_A_THREAD || availableParallelism() < 2) {
      return index(database, backlog, roots, onRead);
    }
    const byShelf = new Map(files.map(({ shelf }) => [shelf, [] as Backlog['files']]));
    for (const file of files) byShelf.get(file.shelf)?.push(file);
    // The largest first, so that the two finish together.
    const shelves = [...byShelf.values()].sort((a, b) => bytesIn(b) - bytesIn(a));
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const share: Share = { path, roots, keptSince, shelves, next };

    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const helper = new Worker(script, { workerData: share }).on('message', onRead);
    const helped = new Promise((resolve, reject) => helper.on('exit', resolve).on('error', reject));
    try {
      await Promise.all([
        helped,
        index(
          database,
          { files: takeShelves(share), keptSince },
          roots,
          onRead,
          BATCH_ROWS.command,
        ),
      ]);
    } finally {
      Atomics.store(next, 0, shelves.length);
    }
  };
}
