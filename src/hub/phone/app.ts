// The second listener. It passes on only the routes named here, so a new route is closed to it.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Hello } from '../../client/protocol.ts';
import type { PhoneSettings } from '../../core/phone.ts';
import { Rejection } from '../rejection.ts';
import { cachingHeaders, strictHeaders } from '../routes/guards.ts';
import { ownHostOnly, tokenHoldersOnly } from './guards.ts';
import type { PhoneToken } from './token.ts';

const FOR_THE_BOARD = [
  '/board',
  '/events',
  '/marks',
  '/marks/undo',
  '/refresh',
  '/review',
  '/review.csv',
];
/** These show or act on a conversation's text. */
const WITH_ALL_ANSWERS = ['/sessions/:id/peek', '/requests/:id', '/requests/:id/answer'];

export interface PhoneDoorway {
  settings: PhoneSettings;
  token: PhoneToken;
  pageDir: string;
  answers: boolean;
}

export function phoneApp(hello: Hello, api: Hono, starts: Hono, doorway: PhoneDoorway): Hono {
  const { settings, token, pageDir, answers } = doorway;
  const ours: Hello = { ...hello, phone: true, answers: answers || undefined };
  const whole = new Hono().route('/api', api);
  const paths = [...FOR_THE_BOARD, ...(answers ? WITH_ALL_ANSWERS : [])];
  const passed = new Hono();
  for (const path of paths)
    passed.all(path, ({ req, env }) =>
      whole.fetch(req.raw, { ...(env as object), fromPhone: true }),
    );
  return new Hono()
    .use(strictHeaders, ownHostOnly(settings), cachingHeaders)
    .get('/api/hello', (context) => context.json(ours))
    .use('/api/*', tokenHoldersOnly(token))
    .route('/api', starts)
    .route('/api', passed)
    .all('/api/*', () => new Rejection(403, 'not-from-phone').getResponse())
    .get('*', serveStatic({ root: pageDir }))
    .notFound((context) => context.json({ error: 'not-found' }, 404));
}
