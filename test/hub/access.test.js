import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Home } from '../support/home.js';
import { send, withHub } from '../support/hub.js';

const onUnix = test.skipIf(process.platform === 'win32');

test('every route but hello needs the key', async () => {
  const { hub, id } = await withHub((stage) => stage.waiting('Asks'));
  const routes = [
    ...['board', 'events', 'hub', 'unknown'].map((name) => ['GET', name]),
    ...['marks', 'key', 'hub/codes', 'hub/stop', `sessions/${id}/peek`].map((n) => ['POST', n]),
  ];
  for (const [method, name] of routes) {
    for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
      const [status] = await send({ port: hub.port, method, path: `/api/${name}`, headers });
      expect([name, status]).toEqual([name, 401]);
    }
  }
  const hello = await fetch(`${hub.url}/api/hello`);
  expect(await hello.json()).toMatchObject({ app: 'rookery', demo: false });
});

test('a foreign Host or Origin is refused before routing, with the key and on a stream too', async () => {
  const { hub } = await withHub();
  const foreign = [
    { host: `example.test:${hub.port}` },
    { origin: 'http://example.test' },
    { origin: `http://127.0.0.1:${hub.port + 1}` },
    { origin: 'null' },
  ];
  for (const path of ['/', '/api/hello', '/api/board', '/api/events', '/unknown']) {
    for (const header of foreign) {
      const headers = { authorization: `Bearer ${hub.key}`, ...header };
      const [status] = await send({ port: hub.port, path, headers });
      expect([path, header, status]).toEqual([path, header, 403]);
    }
  }
});

test('the page has a strict policy and no inline script, and nothing outside it is served', async () => {
  const { hub } = await withHub();
  const page = await fetch(hub.url);
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'none'.*script-src 'self';/);
  expect(policy).not.toContain('unsafe');
  expect(await page.text()).not.toMatch(/<script(?![^>]* src=)/);
  for (const path of ['/../rookery.js', '/%2e%2e/rookery.js', '/..%2frookery.js']) {
    expect((await send({ port: hub.port, path }))[0]).toBeOneOf([400, 404]);
  }
});

test('the key lasts across restarts, until --new-key', async () => {
  const { hub, start, home } = await withHub();
  await hub.kill();
  const again = await start();
  expect(again.key).toBe(hub.key);
  await again.kill();
  const renewed = await home.hub(['--new-key']);
  const headers = { authorization: `Bearer ${hub.key}` };
  expect((await renewed.call('/api/board', { headers })).status).toBe(401);
});

test('a code gives the key once, and is no key itself', async () => {
  const { hub } = await withHub();
  const { code } = await (await hub.post('/api/hub/codes')).json();
  const headers = { authorization: `Bearer ${code}` };
  const redeem = () => hub.call('/api/key', { method: 'POST', headers });
  expect((await hub.call('/api/board', { headers })).status).toBe(401);
  expect(await (await redeem()).json()).toEqual({ key: hub.key });
  expect((await redeem()).status).toBe(401);
});

onUnix.each([
  ['state', 'a short path'],
  ['long'.repeat(40), 'a path too long for a socket'],
])('the socket needs no key, and only the user can reach it: $1', async (folder) => {
  const home = new Home();
  home.env.ROOKERY_HOME = home.path(folder);
  await home.hub();
  const { socket } = JSON.parse(readFileSync(home.path(folder, 'hub.json'), 'utf8'));
  const [, board] = await send({ socketPath: socket, path: '/api/board' });
  expect(JSON.parse(board)).toMatchObject({ version: 1, sessions: [] });
  expect(statSync(socket.replace(/[^/]+$/, '')).mode & 0o777).toBe(0o700);
  expect(statSync(home.path(folder, 'key')).mode & 0o777).toBe(0o600);
  expect((await home.run(['stop'])).code).toBe(0);
});

test('the demo needs no key, and reads and stores nothing', async () => {
  const home = new Home();
  const { id } = home.transcript([]);
  const hub = await home.hub(['--demo']);
  const { sessions } = await (await fetch(`${hub.url}/api/board`)).json();
  expect(new Set(sessions.map(({ pile }) => pile)).size).toBe(6);
  expect(sessions.map((session) => session.id)).not.toContain(id);
  expect((await hub.post('/api/marks', { ids: [sessions[0].id], action: 'pin' })).ok).toBe(true);
  expect(readdirSync(home.dir)).toEqual(['.claude']);
});
