// The API behind each of the hub's own doors.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Hello } from '../../client/protocol.ts';
import type { Keyring } from '../keyring.ts';
import {
  bearerOf,
  cachingHeaders,
  keyHoldersOnly,
  ownOriginOnly,
  refuse,
  strictHeaders,
} from './guards.ts';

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
