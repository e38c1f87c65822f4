// The routes that act on a session. `--read-only` and the demo stop them all here.
import type { Capability } from '../../core/session/snapshot.ts';
import type { Started } from '../../core/session/start.ts';
import { folderState } from '../../system/guarded-fs/index.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Marker } from '../board/marker.ts';
import { asRejection, FieldRejection, Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';
import { Attempts, attemptOf } from '../start/attempts.ts';
import { foldersOf, type Starter } from '../start/starter.ts';
import { findSession } from './sessions.ts';

/** In place of a starter, the reason why nothing may be done. */
export function actionRoutes(
  live: LiveBoard,
  marker: Marker,
  given: Starter | 'read-only' | 'demo',
) {
  const attempts = new Attempts<string | null>('refuse');
  const allowed = () => {
    if (typeof given === 'string') throw new Rejection(403, given);
    return given;
  };
  const controlled = async <Name extends Exclude<Capability, 'send'>>(
    id: string,
    capability: Name,
  ) => {
    allowed();
    const { resolved, agent } = await findSession(live, id);
    const act = agent.control?.[capability];
    if (act && resolved.snapshot.can.includes(capability)) return { resolved, act };
    throw new Rejection(409, capability === 'adopt' ? 'not-a-worker' : 'not-background');
  };
  const started = async (jobId: string): Promise<Started> => {
    const { sessions } = await live.rescan();
    return { jobId, id: sessions.find((session) => session.jobId === jobId)?.id ?? null };
  };

  return serve({
    async startOptions({ context }) {
      const { sessions } = await live.current();
      const { cwd, profile, agent } = context.req.query();
      const sharers = sessions.flatMap((one) => (one.cwd === cwd ? one.id : []));
      // The demo shows the form, and refuses only to start.
      return given === 'demo'
        ? {
            folders: foldersOf(sessions),
            profiles: [],
            defaults: { remote: false },
            skills: [],
            sharers,
          }
        : allowed().options(sessions, cwd, profile, agent);
    },
    async start({ body, context }) {
      const starter = allowed();
      const request = await body();
      const key = attemptOf(context);
      const isJob = starter.startsJob(request);
      const { outcome, isRepeat } = await attempts.once(key, request, () =>
        isJob ? starter.start(request) : starter.startWithoutJob(request),
      );
      context.status(isRepeat ? 200 : 201);
      return isJob && outcome ? started(outcome) : { jobId: null, id: outcome };
    },
    stop: async ({ id }) => (await controlled(id, 'stop')).act(id),
    async delete({ id }) {
      await (await controlled(id, 'remove')).act(id);
      // Claude keeps the conversation, which would come back among the rest as a closed session.
      await live.rescan();
      await marker.putAway(id).catch(() => {});
    },
    async adopt({ id }) {
      const { resolved, act } = await controlled(id, 'adopt');
      const cwd = resolved.cwd ?? '';
      const folder = cwd ? await folderState(cwd) : 'gone';
      if (folder === 'gone') throw new FieldRejection('no-folder', 'cwd', cwd);
      if (folder === 'silent') throw new FieldRejection('folder-silent', 'cwd', cwd);
      const isRunning = async () =>
        Boolean((await live.find(id))?.resolved.snapshot.can.includes('adopt'));
      return started(await act(id, isRunning));
    },
  }).onError(asRejection);
}
