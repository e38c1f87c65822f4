import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `check` until it stops throwing. Unlike vitest's, this also works in a benchmark. */
export async function until(check, patience = 30_000) {
  const deadline = performance.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
