import { type FSWatcher, realpathSync, watch } from 'node:fs';
import { SECOND } from '../../core/thresholds.ts';

/** The delay before a check, so that an `rm -r` ends before anything is written there again. */
const SETTLES_IN = 100;
/** A watch hears nothing of a parent that is moved, and the system may have none to spare. */
const CHECK_EVERY = 10 * SECOND;

/** Calls `check` when something may have left the state folder. Returns the way to stop. */
export function watchStateFolder(stateDir: string, check: () => void): () => void {
  const interval = setInterval(check, CHECK_EVERY).unref();
  let soon: NodeJS.Timeout | undefined;
  let watcher: FSWatcher | undefined;
  try {
    watcher = watch(realpathSync.native(stateDir), { persistent: false }, (event) => {
      if (event !== 'rename') return;
      clearTimeout(soon);
      soon = setTimeout(check, SETTLES_IN).unref();
    }).on('error', check);
  } catch {
    // Without a watch, the interval still checks.
  }
  return () => {
    clearInterval(interval);
    clearTimeout(soon);
    watcher?.close();
  };
}
