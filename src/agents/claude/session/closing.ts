import { latest } from '../../../core/clock.ts';
import type { Closing } from '../../../core/session/snapshot.ts';
import { SAME_MOMENT, SECOND } from '../../../core/thresholds.ts';
import type { ClaudeSession } from './session.ts';

/** An `/exit` from longer before the end belongs to an earlier run. */
const QUITS_WITHIN = 5 * SECOND;

/**
 * `/exit`, Ctrl+C, SIGTERM and SIGHUP all remove the entry and end the transcript with its cost.
 * `kill -9` and a power cut leave the entry, and no time.
 */
export function closingOf(session: ClaudeSession, quitAt?: number): Closing | undefined {
  const { live, entries, file, turn } = session;
  const [entry] = entries;
  if (live) return undefined;
  // A session that was resumed and then killed still has the cost of its run before.
  if (entry && latest(file?.closedAt) < entry.statusAt + SAME_MOMENT) return {};
  const at = file?.closedAt;
  if (quitAt && quitAt >= turn.activeAt && quitAt > latest(at) - QUITS_WITHIN)
    return { at, isQuit: true };
  return at ? { at } : undefined;
}
