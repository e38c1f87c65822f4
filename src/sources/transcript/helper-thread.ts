// What the thread that `helper.ts` starts runs.
import { parentPort, workerData } from 'node:worker_threads';
import { type Errand, takeTurns } from './helper.ts';
import { Library } from './library.ts';

const { root, wanted, all, paths, left }: Errand & { left: Int32Array } = workerData;
const library = new Library(root, wanted, all);
takeTurns(paths.reverse(), left, (path) => library.visit(path));
parentPort?.postMessage(library.followers.reverse());
