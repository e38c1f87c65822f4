import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { boardRoutes } from '../../src/hub/routes/board.ts';
import { newsFrom, withHub } from '../support/hub.js';
import { listening, phoneOf } from '../support/phone.js';
import { MB, onLinux, peakMemoryOf } from '../support/proc.js';

/** Sends a request, and reads nothing of the answer until `resume`. */
async function stalled(target, line, key, body = '') {
  const socket = connect(target).pause();
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  const headers = [`Host: 127.0.0.1:${target.port ?? 80}`, `Authorization: Bearer ${key}`];
  socket.write(
    [`${line} HTTP/1.1`, ...headers, `Content-Length: ${body.length}`, '', body].join('\r\n'),
  );
  return socket;
}

onLinux(
  'clients that never read cost little, hold up nobody, and catch up if they do',
  async () => {
    const many = (stage) => ({ ids: Array.from({ length: 100 }, () => stage.closed('Row').id) });
    const { hub, home, ids } = await withHub(many, [await listening()]);
    const phone = await phoneOf(hub);
    const socket = { path: home.path('state', 'hub.sock') };
    const report = { sessionId: 'one', status: 'idle', statusAt: 1 };
    const streams = await Promise.all([
      stalled(socket, 'GET /api/events'),
      stalled({ host: '127.0.0.1', port: hub.port }, 'GET /api/events', hub.key),
      stalled({ host: '127.0.0.1', port: phone.port }, 'GET /api/events', phone.token),
    ]);
    await stalled(
      socket,
      'POST /api/plugin/sync',
      '',
      JSON.stringify({ link: 'a', report, pane: true }),
    );
    const news = newsFrom(hub);

    const CHANGES = 120;
    for (let count = 1; count <= CHANGES; count += 1) {
      await hub.post('/api/marks', { ids, action: 'alias', alias: `${'在'.repeat(190)}${count}.` });
    }
    await expect.poll(() => news.at(-1).changes.changed[0].title).toContain(`在${CHANGES}.`);
    expect(peakMemoryOf(hub.child.pid)).toBeLessThan(250 * MB);

    // What reaches them is what had queued up, and that is not every change.
    for (const stream of streams) {
      let text = '';
      stream
        .setEncoding('utf8')
        .on('data', (data) => (text += data))
        .resume();
      await expect.poll(() => text.includes(`在${CHANGES}.`)).toBe(true);
      expect(text.split('event: change').length).toBeLessThan(CHANGES / 2);
    }
  },
);

test.each([
  ['asks only for the headers', (app) => app.request('/events', { method: 'HEAD' })],
  ['hangs up unread', async (app) => (await app.request('/events')).body.cancel()],
])('a client that %s leaves nothing listening', async (_, call) => {
  let listeners = 0;
  const latest = {};
  const events = new EventEmitter();
  const demand = () => {
    listeners += 1;
    return () => (listeners -= 1);
  };
  await call(boardRoutes({ latest, current: async () => latest, demand, events }));
  await expect.poll(() => listeners).toBe(0);
  expect(events.listenerCount('change')).toBe(0);
});
