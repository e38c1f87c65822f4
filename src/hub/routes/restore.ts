import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { OpenSessions } from '../../store/open-sessions.ts';
import { run } from '../../system/run.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { dismiss, restore } from '../restore/restore.ts';
import { Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';

/** The demo has no `store`. Dismissing acts on no session, so `--read-only` allows it. */
export function restoreRoutes(live: LiveBoard, store?: OpenSessions, readOnly = false) {
  let sessions: ResolvedSession[] = [];
  live.events.on('rebuild', (all) => (sessions = all));
  let queue: Promise<unknown> = Promise.resolve();

  /** One at a time, so that a second press finds nothing left to open. */
  const inTurn = <Result>(work: (store: OpenSessions) => Result) => {
    if (!store) throw new Rejection(403, 'demo');
    const turn = queue
      .then(() => live.current())
      .then(() => work(store))
      .finally(() => live.refresh());
    queue = turn.catch(() => {});
    return turn;
  };

  return serve({
    async restore({ body }) {
      if (readOnly) throw new Rejection(403, 'read-only');
      const { ids, pid: callerPid } = await body();
      const system = { platform: process.platform, run, callerPid };
      return inTurn((store) => restore(ids, { ...system, store, sessions }));
    },
    async dismissRestore({ body }) {
      const { ids } = await body();
      await inTurn((store) => dismiss(store, ids));
    },
  });
}
