// The API behind the socket and the browser's port.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Hello } from '../../protocol/protocol.ts';
import type { Keyring } from '../server/keyring.ts';
import { serve } from '../server/serve.ts';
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
    .route('/api', serve({ hello: () => hello }))
    .route('/api', api)
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}

export interface BrowserOptions {
  port: number;
  pageDir: string;
  /** The demo has none. */
  keyring?: Keyring;
}

export function browserApp(
  hello: Hello,
  api: Hono,
  { port, pageDir, keyring }: BrowserOptions,
): Hono {
  const app = new Hono()
    .use(strictHeaders, ownOriginOnly(port), cachingHeaders)
    .route('/api', serve({ hello: () => hello }));
  if (keyring) {
    const exchange = serve({
      key: ({ context }) =>
        keyring.redeem(bearerOf(context)) ? { key: keyring.key } : refuse(context),
    });
    app.route('/api', exchange);
    app.use('/api/*', keyHoldersOnly(keyring));
  }
  return app
    .route('/api', api)
    .get('*', serveStatic({ root: pageDir }))
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}
