// Between hubs: what this one tells another, and the calls that it forwards to one.
import type { Context, Hono } from 'hono';
import { pageFrom } from '../../client/read-page.ts';
import { type RouteWith, routesWith } from '../../protocol/routes.ts';
import { ask, askFor, linkTo } from '../../remote/ask.ts';
import { isPlainId } from '../../remote/bridge.ts';
import type { Host } from '../../remote/host.ts';
import type { JoinedBoard } from '../../remote/joined-board.ts';
import { openResultFrom } from '../../remote/open-result.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Open } from '../board/opener.ts';
import { Rejection } from '../server/rejection.ts';
import { incoming, mount, serve } from '../server/serve.ts';
import { attemptOf } from '../start/attempts.ts';
import { streamBoard } from './events.ts';

async function forward(
  name: RouteWith<{ forward: true }>,
  host: Host,
  id: string,
  context: Context,
  open: Open,
) {
  if (name === 'conversation') {
    const body = await incoming(name, context).body();
    return askFor(host, 'Page', (api) => pageFrom(api, id, body));
  }
  if (name !== 'open') {
    const body = await incoming(name, context).body();
    return ask(host, name, { id, body, attempt: attemptOf(context) });
  }
  // The caller's terminal is on this machine, so the other hub is told nothing of it.
  const caller = await incoming(name, context).body();
  const { way } = linkTo(host);
  const opened = await askFor(host, 'Opened', (api) => api.open(id, { noWindow: true }));
  const resultFor = (canRun: boolean) =>
    openResultFrom(opened, { host: host.name, way, id, platform: process.platform, canRun });
  const ssh = resultFor(true);
  const here =
    ssh.outcome === 'run' &&
    (await open({ kind: 'attach', command: ssh.command }, host.name, caller));
  return here && here.outcome === 'went' ? here : resultFor(caller.canRun);
}

/** Mounted ahead of the routes for this machine's sessions, to which it leaves their ids. */
export function remoteRoutes(
  live: LiveBoard,
  board: JoinedBoard,
  open: Open,
  phones: boolean,
): Hono {
  const app = serve({
    peer: () => ({ id: board.hubId, now: Date.now(), phones }),
    peerEvents: ({ context }) => streamBoard(context, live),
  });
  for (const name of routesWith('forward', true)) {
    mount(app, name, async (context, next) => {
      const found = board.find(context.req.param('id') ?? '');
      if (!found) return next();
      // Such an id is on no row, and might have that hub ask a third.
      if (!isPlainId(found.id)) throw new Rejection(404, 'no-such-session');
      if (context.env?.fromPhone && !linkTo(found.host).admitsPhones) {
        throw new Rejection(403, 'host-not-from-phone', found.host.name);
      }
      return context.json(await forward(name, found.host, found.id, context, open));
    });
  }
  return app;
}
