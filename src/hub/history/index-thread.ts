// What the thread that `index-helper.ts` starts runs.
import { parentPort, workerData } from 'node:worker_threads';
import { openHistory } from '../../store/history/schema.ts';
import { type Share, takeShelves } from './index-helper.ts';
import { BATCH_ROWS, index } from './indexer.ts';

const share: Share = workerData;
const database = openHistory(share.path);
const backlog = { files: takeShelves(share), keptSince: share.keptSince };
const onRead = (bytes: number) => parentPort?.postMessage(bytes);
index(database, backlog, share.roots, onRead, BATCH_ROWS.command).finally(() => database.close());
