// The routes that act on a session. `--read-only` and the demo stop them all here.
import { Hono } from 'hono';
import * as v from 'valibot';
import { type Claude, ClaudeFailure } from '../../actions/claude.ts';
import { printable } from '../../core/clean.ts';
import * as start from '../../core/start.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { isFolder } from '../../sources/files.ts';
import type { LiveBoard } from '../live-board.ts';
import type { Marker } from '../marker.ts';
import { bodyOf, FieldRejection, limitedTo, Rejection } from '../rejection.ts';
import { foldersOf, type Starter } from '../starter.ts';
import { standingFor } from './sessions.ts';

/** Text that can be an argument of a program. */
export const argument = (longest: number) =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\0]*$/, 'Expected no NUL character'));
const StartRequest = v.object({
  prompt: argument(start.PROMPT_LENGTH),
  cwd: argument(4096),
  name: v.optional(
    v.pipe(
      argument(TITLE_LENGTH),
      v.transform((name) => printable(name)),
    ),
  ),
  profile: v.optional(v.string()),
  model: v.optional(argument(TITLE_LENGTH)),
  effort: v.optional(v.picklist(start.CHOICES.effort)),
  permissionMode: v.optional(v.picklist(start.CHOICES.permissionMode)),
  worktree: v.optional(v.boolean()),
  remote: v.optional(v.boolean()),
  images: v.optional(
    v.pipe(v.array(v.object({ data: v.string() })), v.maxLength(start.MOST_IMAGES)),
  ),
});

export interface Hands {
  claude: Claude;
  starter: Starter;
}

/** In place of hands, the reason why there are none. */
export function actionRoutes(live: LiveBoard, marker: Marker, given: Hands | 'read-only' | 'demo') {
  const hands = () => {
    if (typeof given === 'string') throw new Rejection(403, given);
    return given;
  };
  const jobOf = async (id: string) => {
    const { job, where } = await standingFor(live, id);
    if (!job || where !== 'background') throw new Rejection(409, 'not-background');
    return job;
  };
  const started = async (jobId: string): Promise<start.Started> => {
    const { sessions } = await live.rescan();
    return { jobId, id: sessions.find((session) => session.jobId === jobId)?.id ?? null };
  };

  return new Hono()
    .onError((error) => {
      if (!(error instanceof ClaudeFailure)) throw error;
      return new Rejection(502, error.why, error.message || undefined).getResponse();
    })
    .get('/start-options', async (context) => {
      const { sessions } = await live.current();
      const { cwd, profile } = context.req.query();
      // The demo shows the form, and refuses only to start.
      const options: start.StartOptions =
        given === 'demo'
          ? { folders: foldersOf(sessions), profiles: [], defaults: { remote: false }, skills: [] }
          : hands().starter.options(sessions, cwd, profile);
      return context.json(options);
    })
    .post('/sessions', limitedTo(start.LARGEST_START), async (context) => {
      const jobId = await hands().starter.start(await bodyOf(context, StartRequest));
      return context.json(await started(jobId), 201);
    })
    .post('/sessions/:id/stop', async (context) => {
      const { claude } = hands();
      const job = await jobOf(context.req.param('id'));
      await claude.stop(job.profile, job.id);
      return context.json({});
    })
    .post('/sessions/:id/delete', async (context) => {
      const { claude } = hands();
      const id = context.req.param('id');
      const job = await jobOf(id);
      await claude.remove(job.profile, job.id);
      // Claude keeps the conversation, which would come back among the rest as a closed session.
      await live.rescan();
      await marker.putAway(id).catch(() => {});
      return context.json({});
    })
    .post('/sessions/:id/adopt', async (context) => {
      const { claude } = hands();
      const id = context.req.param('id');
      const worker = async () =>
        (await live.standingOf(id))?.entries.find(({ isWorker }) => isWorker);
      const entry = await worker();
      if (!entry) throw new Rejection(409, 'not-a-worker');
      const { profile, sessionId, cwd = '', pid } = entry;
      if (!isFolder(cwd)) throw new FieldRejection('no-folder', 'cwd', cwd);
      const isRunning = async () => (await worker())?.pid === pid;
      const jobId = await claude.adopt(profile, sessionId, cwd, { pid, isRunning });
      return context.json(await started(jobId));
    });
}
