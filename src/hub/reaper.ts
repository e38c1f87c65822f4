import { type Claude, ClaudeFailure } from '../actions/claude.ts';
import { isReapable } from '../core/reaping.ts';
import { DAY } from '../core/thresholds.ts';
import type { LiveBoard } from './live-board.ts';

export interface Reaping {
  live: LiveBoard;
  claude: Claude;
  /** Throws if the line could not be written. */
  log(entry: object): void;
}

/** Gives the function that makes one round. */
export function reaperOf({ live, claude, log }: Reaping): () => Promise<void> {
  const triedAt = new Map<string, number>();
  return async () => {
    for (const [id, at] of triedAt) if (Date.now() - at >= DAY) triedAt.delete(id);
    for (const { id, title, jobId } of (await live.current()).sessions) {
      if (!jobId || triedAt.has(id)) continue;
      // Asked afresh for each, since the user may pin one while another is being removed.
      const standing = await live.standingOf(id);
      if (!standing?.job || !isReapable(standing, Date.now())) continue;
      if (live.latest.notices.some(({ code }) => code.startsWith('marks-'))) {
        throw new Error('Without the marks there is no telling what is pinned or snoozed.');
      }

      const { profile, cwd } = standing.job;
      log({ event: 'removing', id, jobId, title, cwd, profile: profile.dir });
      triedAt.set(id, Date.now());
      try {
        await claude.remove(profile, jobId);
      } catch (error) {
        if (!(error instanceof ClaudeFailure)) throw error;
        log({ event: 'kept', id, jobId, why: error.why });
        if (error.why === 'claude-refused') continue;
        return;
      }
      log({ event: 'removed', id, jobId });
    }
  };
}
