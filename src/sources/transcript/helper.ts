// A command reads everything once and exits, so on a long history it takes a second thread to help.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { TranscriptRoot } from '../places.ts';
import { projectDirsIn, transcriptsIn } from './layout.ts';

/** With fewer transcripts, the reading is over before a thread has started. */
const WORTH_A_THREAD = 1500;

export interface Errand {
  root: TranscriptRoot;
  wanted: ReadonlySet<string>;
  all: boolean;
  paths: string[];
  left: Int32Array;
}

/** A thread that runs `script`, if one is worth it. Ask early: it takes a while to be ready. */
export function helperFor(roots: TranscriptRoot[], script: string): Worker | undefined {
  if (availableParallelism() < 2) return undefined;
  let count = 0;
  for (const dir of roots.flatMap((root) => projectDirsIn(root.dir))) {
    count += transcriptsIn(dir).length;
    if (count < WORTH_A_THREAD) continue;
    // Loaded only now, since most histories never need it.
    const helper = new (process.getBuiltinModule('node:worker_threads').Worker)(script);
    helper.unref();
    return helper;
  }
  return undefined;
}

/** The two threads work from opposite ends, and count down what is left until they meet. */
export function takeTurns(paths: string[], left: Int32Array, visit: (path: string) => void) {
  for (const path of paths) {
    if (Atomics.sub(left, 0, 1) <= 0) return;
    visit(path);
  }
}

/** Visits the first paths here, and gives the fields of the helper's followers for the rest. */
export async function readWithHelp(
  helper: Worker,
  errand: Omit<Errand, 'left'>,
  visit: (path: string) => void,
): Promise<{ path: string }[]> {
  const left = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  left[0] = errand.paths.length;
  helper.postMessage({ ...errand, left } satisfies Errand);
  takeTurns(errand.paths, left, visit);
  const [copies] = await once(helper, 'message');
  return copies;
}
