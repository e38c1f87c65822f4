import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/thresholds.ts';

const PATIENCE = 5 * SECOND;

/** Looks until it finds something. Most terminals answer before they have done what was asked. */
export async function soon<Found>(look: () => Promise<Found | undefined>, patience = PATIENCE) {
  for (
    const deadline = performance.now() + patience;
    performance.now() < deadline;
    await sleep(50)
  ) {
    const found = await look();
    if (found !== undefined) return found;
  }
  return undefined;
}
