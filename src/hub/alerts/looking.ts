import { isLooking } from '../../core/alerts/looking.ts';
import type { Snapshot } from '../../core/session/snapshot.ts';
import type { Run } from '../../system/run.ts';
import { viewersOf } from '../../system/terminal/viewers.ts';

/** Whether the user is known to have a session in front of them. With no `run`, tmux is not asked. */
export async function isLookedAt({ destination, isAttached }: Snapshot, run?: Run) {
  if (isAttached) return true;
  if (destination.kind !== 'terminal' || !run) return false;
  const viewers = await viewersOf(destination.pid, destination.pane, process.platform, run);
  return viewers.some((viewer) => isLooking(viewer, Date.now()));
}
