// What the thread that `helper.ts` starts runs.
import { setFlagsFromString } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { type Errand, takeTurns } from './helper.ts';
import { Library } from './library.ts';

// The optimizing compiler would take a core, for code that has only moments left to run. Set any
// sooner, the flag would make V8 refuse Node's own compiled code as this thread starts.
setFlagsFromString('--no-turbofan');

parentPort?.on('message', ({ root, wanted, all, paths, left }: Errand) => {
  const library = new Library(root, wanted, all);
  takeTurns(paths.reverse(), left, (path) => library.visit(path));
  parentPort?.postMessage(library.followers.reverse());
});
