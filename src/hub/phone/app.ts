// The second listener. It passes on only the routes whose `phone` allows it, so a new one is closed.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { PhoneSettings } from '../../core/phone.ts';
import type { Hello } from '../../protocol/protocol.ts';
import { ROUTES, routesWith } from '../../protocol/routes.ts';
import { cachingHeaders, strictHeaders } from '../routes/guards.ts';
import { Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';
import { ownHostOnly, tokenHoldersOnly } from './guards.ts';
import type { PhoneToken } from './token.ts';

export interface PhoneAppOptions {
  settings: PhoneSettings;
  token: PhoneToken;
  pageDir: string;
  answers: boolean;
}

export function phoneApp(hello: Hello, api: Hono, starts: Hono, options: PhoneAppOptions): Hono {
  const { settings, token, pageDir, answers } = options;
  const ours: Hello = { ...hello, phone: true, answers: answers || undefined };
  const whole = new Hono().route('/api', api);
  const names = [
    ...routesWith('phone', 'always'),
    ...(answers ? routesWith('phone', 'with-answers') : []),
  ];
  const passed = new Hono();
  for (const { method, path } of names.map((name) => ROUTES[name])) {
    passed.on(method, path, ({ req, env }) =>
      whole.fetch(req.raw, { ...(env as object), fromPhone: true }),
    );
  }
  return new Hono()
    .use(strictHeaders, ownHostOnly(settings), cachingHeaders)
    .route('/api', serve({ hello: () => ours }))
    .use('/api/*', tokenHoldersOnly(token))
    .route('/api', starts)
    .route('/api', passed)
    .all('/api/*', () => new Rejection(403, 'not-from-phone').getResponse())
    .get('*', serveStatic({ root: pageDir }))
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}
