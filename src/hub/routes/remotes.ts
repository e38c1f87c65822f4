// Between hubs: what this one tells another, and the calls that it sends on to one.
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { LARGEST_REQUEST } from '../../client/plugin-protocol.ts';
import { isPlainId } from '../../core/bridge.ts';
import { idOn } from '../../core/remote.ts';
import { arrivalFrom } from '../../core/remote-arrival.ts';
import * as replies from '../../sources/remote/replies.ts';
import type { LiveBoard } from '../live-board.ts';
import { bodyOf, limitedTo, Rejection } from '../rejection.ts';
import { ask, linkTo } from '../remotes/ask.ts';
import type { Host } from '../remotes/host.ts';
import type { JoinedBoard } from '../remotes/joined-board.ts';
import { AnswerBody } from './answers.ts';
import { streamBoard } from './events.ts';
import { OpenRequest, PeekRequest } from './sessions.ts';

type Errand = (host: Host, id: string, context: Context) => Promise<object>;

const open: Errand = async (host, id, context) => {
  const { canRun } = await bodyOf(context, OpenRequest);
  const { way } = linkTo(host);
  const { command: pane, ...opened } = await ask(host, replies.Opened, ({ api }) => api.open(id));
  const journey = { host: host.name, way, id, platform: process.platform, canRun };
  return arrivalFrom({ ...opened, pane }, journey);
};

const peek: Errand = async (host, id, context) => {
  const { unasked } = await bodyOf(context, PeekRequest);
  return ask(host, replies.peekedWith(linkTo(host).shift), ({ api }) => api.peek(id, unasked));
};

const stop: Errand = (host, id) => ask(host, replies.Done, ({ api }) => api.stop(id));
const remove: Errand = (host, id) => ask(host, replies.Done, ({ api }) => api.delete(id));

const adopt: Errand = async (host, id) => {
  const started = await ask(host, replies.Adopted, ({ api }) => api.adopt(id));
  return { ...started, id: started.id && idOn(host.name, started.id) };
};

const request: Errand = async (host, id) => ({
  ...(await ask(host, replies.Asked, ({ api }) => api.request(id))),
  id: idOn(host.name, id),
});

const answer: Errand = async (host, id, context) => {
  const given = await bodyOf(context, AnswerBody);
  return ask(host, replies.Done, ({ api }) => api.answer(id, given));
};

/** Mounted ahead of the routes for this machine's sessions, to which it leaves their ids. */
export function remoteRoutes(live: LiveBoard, board: JoinedBoard, phones: boolean): Hono {
  const afar =
    (errand: Errand): MiddlewareHandler =>
    async (context, next) => {
      const found = board.find(context.req.param('id') ?? '');
      if (!found) return next();
      // Such an id is on no row, and might have that hub ask a third.
      if (!isPlainId(found.id)) throw new Rejection(404, 'no-such-session');
      if (context.env?.fromPhone && !linkTo(found.host).admitsPhones) {
        throw new Rejection(403, 'host-not-from-phone', found.host.name);
      }
      return context.json(await errand(found.host, found.id, context));
    };
  const small = limitedTo(LARGEST_REQUEST);

  return new Hono()
    .get('/peer', (context) => context.json({ id: board.hubId, now: Date.now(), phones }))
    .get('/peer/events', (context) => streamBoard(context, live))
    .post('/sessions/:id/open', small, afar(open))
    .post('/sessions/:id/peek', small, afar(peek))
    .post('/sessions/:id/stop', afar(stop))
    .post('/sessions/:id/delete', afar(remove))
    .post('/sessions/:id/adopt', afar(adopt))
    .get('/requests/:id', afar(request))
    .post('/requests/:id/answer', small, afar(answer));
}
