import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { printable } from '../core/clean.ts';
import type { Arrival } from '../core/destination.ts';
import { PLAIN_MARKINGS } from '../core/marking.ts';
import type { Message } from '../core/message.ts';
import type { Standing } from '../core/standing.ts';
import { TITLE_LENGTH } from '../core/thresholds.ts';
import type { LiveBoard } from './live-board.ts';
import type { Marker } from './marker.ts';
import { bodyOf, Rejection } from './rejection.ts';

const LARGEST_BODY = 1024 * 1024;
/** The last instant that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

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
]);
const UndoRequest = v.object({ undo: v.string() });
const OpenRequest = v.object({ fromTerminal: v.optional(v.boolean(), false) });

export interface SessionParts {
  live: LiveBoard;
  marker: Marker;
  open(standing: Standing, fromTerminal: boolean): Promise<Arrival>;
  peek(path: string): Message[];
}

export function sessionRoutes({ live, marker, open, peek }: SessionParts): Hono {
  const find = async (id: string) => {
    const standing = await live.standingOf(id);
    if (!standing) throw new Rejection(404, 'no-such-session');
    return standing;
  };
  /** A full disk is no reason to keep the user from their session. */
  const noteLook = async ({ id, unseen }: Standing) => {
    if (unseen) await marker.mark([id], { action: 'read' }).catch(() => {});
  };
  const small = bodyLimit({
    maxSize: LARGEST_BODY,
    onError: () => new Rejection(413, 'too-large').getResponse(),
  });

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
      const { fromTerminal } = await bodyOf(context, OpenRequest);
      const standing = await find(context.req.param('id'));
      const arrival = await open(standing, fromTerminal);
      await noteLook(standing);
      return context.json(arrival);
    })
    .post('/sessions/:id/peek', async (context) => {
      const standing = await find(context.req.param('id'));
      let messages: Message[];
      try {
        messages = standing.file ? peek(standing.file.path) : [];
      } catch (error) {
        throw new Rejection(409, 'unreadable', (error as Error).message);
      }
      await noteLook(standing);
      return context.json({ messages });
    });
}
