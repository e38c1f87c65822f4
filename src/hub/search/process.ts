import { fork } from 'node:child_process';
import { on } from 'node:events';
import type { SearchTask } from '../../core/search/search.ts';
import type { SearchNews } from '../../core/session/session.ts';
import type { SearchSetup } from './files.ts';

/** Keeps V8 from letting garbage pile up. */
const FLAGS = ['--max-semi-space-size=4'];

/** It ends with `done`, unless it is aborted or fails. */
export type Searcher = (task: SearchTask, signal: AbortSignal) => AsyncIterable<SearchNews>;

/**
 * Each search has a process of its own, which can't hold up the board, can be ended in the middle
 * of a huge file, and gives back all its memory. The query is on no command line and in no log.
 */
export const searchInProcess = (script: string, setup: SearchSetup): Searcher =>
  async function* (task, signal) {
    const options = { execArgv: FLAGS, serialization: 'advanced', windowsHide: true } as const;
    const child = fork(script, {
      ...options,
      signal,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    child.on('error', () => {});
    try {
      if (child.connected) child.send([task, setup]);
      for await (const [news] of on(child, 'message', { close: ['close'] })) yield news;
    } finally {
      child.kill();
    }
  };
