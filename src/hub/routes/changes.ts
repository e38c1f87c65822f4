import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { SessionDiff } from '../../core/session/session.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { serve } from '../server/serve.ts';
import { findSession } from './sessions.ts';

type DiffOf = (session: ResolvedSession) => SessionDiff | Promise<SessionDiff>;

export const changeRoutes = (live: LiveBoard, diffOf: DiffOf) =>
  serve({ diff: async ({ id }) => diffOf((await findSession(live, id)).resolved) });
