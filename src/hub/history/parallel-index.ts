// Indexes a long backlog on two threads, for `rookery review` with no hub, where the user waits.

import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import type { SourceConfig } from '../../agents/source-config.ts';
import { type Backlog, bytesIn, index } from './indexer.ts';
import type { Index } from './service.ts';

/** With fewer bytes, the reading is over before a thread has got up to speed. */
const WORTH_A_THREAD = 100 * 1024 * 1024;

export interface Share {
  where: SourceConfig;
  files: Backlog;
  /** The next file that neither thread has taken. */
  next: Int32Array;
}

export function* takeFiles({ files, next }: Share) {
  const take = () => files[Atomics.add(next, 0, 1)];
  for (let file = take(); file; file = take()) yield file;
}

/** The thread runs `script`. It only reads: two writers would lock each other out on a busy machine. */
export function parallelIndex(script: string, where: SourceConfig): Index {
  return async (sources, backlog, sink) => {
    if (bytesIn(backlog) < WORTH_A_THREAD || availableParallelism() < 2) {
      return index(sources, backlog, sink);
    }
    // The largest first, so that the two finish together.
    const files = backlog.toSorted((a, b) => b.conversation.size - a.conversation.size);
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const share: Share = { where, files, next };

    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(script, {
      workerData: share,
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    const receive = async () => {
      for await (const [news] of on(worker, 'message', { close: ['exit'] })) {
        if (typeof news === 'number') sink.onRead(news);
        else await sink.save(JSON.parse(news)).then(() => worker.postMessage('saved'));
      }
    };
    const halves = [receive(), index(sources, takeFiles(share), sink)];
    try {
      await Promise.all(halves);
    } finally {
      Atomics.store(next, 0, files.length);
      await Promise.allSettled([worker.terminate(), ...halves]);
    }
  };
}
