import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Hello } from '../../client/protocol.ts';
import type { Pairing } from '../../core/phone.ts';
import type { Keyring } from '../keyring.ts';
import type { PhoneToken } from '../phone/token.ts';
import type { ShownBoard } from '../remotes/joined-board.ts';
import { streamBoard } from './events.ts';
import {
  bearerOf,
  cachingHeaders,
  keyHoldersOnly,
  ownOriginOnly,
  refuse,
  strictHeaders,
} from './guards.ts';

export function boardRoutes(live: ShownBoard, onRefresh = () => {}): Hono {
  return new Hono()
    .get('/board', async (context) => context.json(await live.current()))
    .get('/events', (context) => streamBoard(context, live))
    .post('/refresh', async (context) => {
      onRefresh();
      await live.rescan();
      return context.json({});
    });
}

export function hubRoutes(info: unknown, keyring: Keyring, stop: () => void): Hono {
  return new Hono()
    .get('/hub', (context) => context.json(info as object))
    .post('/hub/codes', (context) => context.json({ code: keyring.issueCode() }))
    .post('/hub/stop', (context) => {
      // After this answer has gone out.
      setImmediate(stop);
      return context.json({});
    });
}

/** With no listener there is no `token`, and so no link. */
export function pairingRoutes(token?: PhoneToken): Hono {
  const pairing = (): Pairing => token?.pairing() ?? { lan: false, links: [] };
  return new Hono()
    .get('/hub/pairing', (context) => context.json(pairing()))
    .post('/hub/pairing', (context) => {
      token?.rotate();
      return context.json(pairing());
    });
}

/** Reaching the socket proves who the caller is, so it has no guard. */
export function socketApp(hello: Hello, api: Hono): Hono {
  return new Hono()
    .get('/api/hello', (context) => context.json(hello))
    .route('/api', api)
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}

export interface Doorway {
  port: number;
  pageDir: string;
  /** The demo has none. */
  keyring?: Keyring;
}

export function browserApp(hello: Hello, api: Hono, { port, pageDir, keyring }: Doorway): Hono {
  const app = new Hono()
    .use(strictHeaders, ownOriginOnly(port), cachingHeaders)
    .get('/api/hello', (context) => context.json(hello));
  if (keyring) {
    app.post('/api/key', (context) =>
      keyring.redeem(bearerOf(context)) ? context.json({ key: keyring.key }) : refuse(context),
    );
    app.use('/api/*', keyHoldersOnly(keyring));
  }
  return app
    .route('/api', api)
    .get('*', serveStatic({ root: pageDir }))
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}
