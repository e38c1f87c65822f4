import { AgentFailure } from '../../agents/control.ts';
import { isReapable } from '../../core/board/reaping.ts';
import { DAY } from '../../core/thresholds.ts';
import type { LiveBoard } from './live-board.ts';

export interface Reaping {
  live: LiveBoard;
  /** Throws if the line could not be written. */
  log(entry: object): void;
}

/** Gives the function that makes one round. */
export function reaperOf({ live, log }: Reaping): () => Promise<void> {
  const triedAt = new Map<string, number>();
  let lastRoundAt = Date.now();
  return async () => {
    // A clock that is ahead for a moment makes every session look old, so a leap waits for the next round.
    const hasLeapt = Date.now() - lastRoundAt > DAY;
    lastRoundAt = Date.now();
    if (hasLeapt) return;
    for (const [id, at] of triedAt) if (Date.now() - at >= DAY) triedAt.delete(id);
    for (const { id, title, jobId } of (await live.current()).sessions) {
      if (!jobId || triedAt.has(id)) continue;
      // Asked afresh for each, since the user may pin one while another is being removed.
      const { resolved, agent } = (await live.find(id)) ?? {};
      if (!resolved || !agent?.control?.remove || !isReapable(resolved, lastRoundAt)) continue;
      if (live.latest.notices.some(({ code }) => code.startsWith('marks-'))) {
        throw new Error('Without the marks there is no telling what is pinned or snoozed.');
      }

      const { cwd, snapshot } = resolved;
      log({ event: 'removing', id, jobId, title, cwd, profile: snapshot.profileDir });
      triedAt.set(id, Date.now());
      try {
        await agent.control.remove(id);
      } catch (error) {
        if (!(error instanceof AgentFailure)) throw error;
        log({ event: 'kept', id, jobId, why: error.why });
        if (error.why === 'claude-refused') continue;
        return;
      }
      log({ event: 'removed', id, jobId });
    }
  };
}
