import { Hono } from 'hono';
import * as v from 'valibot';
import { printable } from '../../core/clean.ts';
import { type Arrival, destinationOf, type Errand } from '../../core/destination.ts';
import { isSession } from '../../core/glance.ts';
import { PLAIN_MARKINGS } from '../../core/marking.ts';
import type { Message } from '../../core/message.ts';
import type { Standing } from '../../core/standing.ts';
import { MINUTE, TITLE_LENGTH } from '../../core/thresholds.ts';
import { END_OF_TIME } from '../../sources/fields.ts';
import type { LiveBoard } from '../live-board.ts';
import type { Marker } from '../marker.ts';
import { bodyOf, limitedTo, Rejection } from '../rejection.ts';
import { WaitingRoom } from '../waiting-room.ts';

const LARGEST_BODY = 1024 * 1024;
const VISIT_FOR = 2 * MINUTE;

const ids = v.pipe(v.array(v.string()), v.nonEmpty());
const future = v.pipe(
  v.number(),
  v.integer(),
  v.maxValue(END_OF_TIME),
  v.check((time) => time > Date.now(), 'Expected a time in the future, in epoch ms'),
);
const alias = v.pipe(
  v.string(),
  v.maxLength(TITLE_LENGTH),
  v.transform((text) => printable(text)),
);
const MarkRequest = v.variant('action', [
  v.object({ ids, action: v.picklist(PLAIN_MARKINGS) }),
  v.object({ ids, action: v.literal('snooze'), until: v.union([future, v.literal('woken')]) }),
  v.object({ ids, action: v.literal('alias'), alias }),
  v.object({
    ids,
    action: v.literal('link'),
    url: v.pipe(v.string(), v.trim(), v.maxLength(2000)),
  }),
]);
const UndoRequest = v.object({ undo: v.string() });
const flag = v.optional(v.boolean(), false);
export const OpenRequest = v.object({
  fromTerminal: flag,
  canRun: flag,
  from: v.optional(v.string()),
});
export const PeekRequest = v.object({ unasked: flag });

export interface SessionParts {
  live: LiveBoard;
  marker: Pick<Marker, 'mark' | 'undo'>;
  open(standing: Standing, asker: v.InferOutput<typeof OpenRequest>): Promise<Arrival | Errand>;
  peek(path: string): Message[];
}

export async function standingFor(live: LiveBoard, id: string): Promise<Standing> {
  const standing = await live.standingOf(id);
  if (!standing) throw new Rejection(404, 'no-such-session');
  return standing;
}

export function sessionRoutes({ live, marker, open, peek }: SessionParts): Hono {
  /** A full disk is no reason to keep the user from their session. */
  const noteLook = async ({ id, unseen }: Standing) => {
    if (unseen) await marker.mark([id], { action: 'read' }).catch(() => {});
  };
  const small = limitedTo(LARGEST_BODY);

  /** Inboxes that are attached to a job, by its id. Each waits to be sent on to another session. */
  const visitors = new WaitingRoom<string>();
  const sendOn = (from: string | undefined, to: Standing): Arrival | undefined => {
    const jobId = from && live.latest.sessions.find((row) => isSession(row, from))?.jobId;
    const isSent = jobId && 'command' in destinationOf(to, '') && visitors.give(jobId, to.id);
    return isSent ? { outcome: 'went', place: { app: 'rookery inbox' } } : undefined;
  };

  return new Hono()
    .post('/marks', small, async (context) => {
      const { ids, ...marking } = await bodyOf(context, MarkRequest);
      return context.json(await marker.mark(ids, marking));
    })
    .post('/marks/undo', small, async (context) => {
      await marker.undo((await bodyOf(context, UndoRequest)).undo);
      return context.json({});
    })
    .post('/sessions/:id/open', small, async (context) => {
      const asker = await bodyOf(context, OpenRequest);
      const standing = await standingFor(live, context.req.param('id'));
      const arrival = sendOn(asker.from, standing) ?? (await open(standing, asker));
      await noteLook(standing);
      return context.json(arrival);
    })
    .post('/sessions/:id/visit', async (context) => {
      const { job } = await standingFor(live, context.req.param('id'));
      if (!job) throw new Rejection(409, 'not-background');
      const next = await visitors.wait(job.id, VISIT_FOR, context.req.raw.signal);
      return context.json({ next });
    })
    .post('/sessions/:id/peek', small, async (context) => {
      const { unasked } = await bodyOf(context, PeekRequest);
      const standing = await standingFor(live, context.req.param('id'));
      let messages: Message[];
      try {
        messages = standing.file ? peek(standing.file.path) : [];
      } catch (error) {
        throw new Rejection(409, 'unreadable', (error as Error).message);
      }
      if (!unasked) await noteLook(standing);
      return context.json({ messages });
    });
}
