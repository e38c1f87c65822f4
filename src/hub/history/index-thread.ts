// The entry point of the thread that `parallelIndex` starts.
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { realAgents } from '../../agents/index.ts';
import { index, type Sink } from './indexer.ts';
import { takeFiles } from './parallel-index.ts';

const port = parentPort as MessagePort;
let saved: Promise<unknown> = Promise.resolve();

const sink: Sink = {
  onRead: (bytes) => port.postMessage(bytes),
  async save(readings) {
    // It reads one batch ahead of the writer, and no more, or batches would pile up in memory.
    await saved;
    saved = once(port, 'message');
    // Many small objects cross several times faster as JSON than as a clone.
    port.postMessage(JSON.stringify(readings));
  },
};
const sources = realAgents(workerData.where).map(({ conversations }) => conversations);
void index(sources, takeFiles(workerData), sink);
