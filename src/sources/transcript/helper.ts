// A command reads everything once and exits, so on a long history it takes a second thread to help.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { TranscriptRoot } from '../places.ts';
import { Follower } from './follower.ts';

/** With fewer transcripts, the reading is over before a thread has started. */
const WORTH_A_THREAD = 1500;

export interface Errand {
  root: TranscriptRoot;
  wanted: ReadonlySet<string>;
  all: boolean;
  paths: string[];
}

/** The two threads work from opposite ends, and count down what is left until they meet. */
export function takeTurns(paths: string[], left: Int32Array, visit: (path: string) => void) {
  for (const path of paths) {
    if (Atomics.sub(left, 0, 1) <= 0) return;
    visit(path);
  }
}

export const isWorthHelp = ({ length }: string[]) =>
  length >= WORTH_A_THREAD && availableParallelism() > 1;

/** Visits the first paths here, and gives what the thread that runs `script` made of the rest. */
export async function readWithHelp(script: string, errand: Errand, visit: (path: string) => void) {
  // Loaded only now, since most histories never need it.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const left = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  left[0] = errand.paths.length;
  const helper = new Worker(script, { workerData: { ...errand, left } });
  takeTurns(errand.paths, left, visit);
  const [copies]: Follower[][] = await once(helper, 'message');
  return (copies ?? []).map((copy) => Object.assign(new Follower(copy.path), copy));
}
