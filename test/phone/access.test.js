import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/protocol/routes.ts';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';
import { newsFrom, send, withHub } from '../support/hub.js';
import { listening, phoneOf } from '../support/phone.js';

async function begin(...flags) {
  const scene = await withHub(
    (stage) => ({ one: stage.waiting('Till') }),
    [await listening(), ...flags],
  );
  return { ...scene, phone: await phoneOf(scene.hub) };
}
const bearing = (secret) => ({ headers: { authorization: `Bearer ${secret}` } });

describe('the token', () => {
  test('is printed with a warning, is private, and outlasts the hub', async () => {
    const { hub, home, phone, start } = await begin();
    expect(hub.output()).toMatch(
      /Pair a phone: http:\/\/127\.0\.0\.1:\d+\/#token=[\s\S]*plain HTTP.*run code/,
    );
    if (process.platform !== 'win32')
      expect(statSync(home.path('state/phone-token')).mode & 0o77).toBe(0);
    await hub.kill();
    expect((await phoneOf(await start())).token).toBe(phone.token);
  });

  test('and the desktop’s key each open their own door only', async () => {
    const { hub, phone } = await begin();
    expect((await phone.call('/api/board', bearing(hub.key))).status).toBe(401);
    expect((await hub.call('/api/board', bearing(phone.token))).status).toBe(401);
  });

  test('401: is checked before any of the body has come', async () => {
    const { phone } = await begin();
    const headers = { 'content-type': 'application/json', 'content-length': 1e6 };
    const call = request(`${phone.url}/api/sessions`, { method: 'POST', headers });
    call.on('error', () => {}).flushHeaders();
    const [response] = await once(call, 'response');
    expect([response.statusCode, response.headers.connection]).toEqual([401, 'close']);
    call.destroy();
  });

  test('429: wrong ones are limited, and the right one never is', async () => {
    const { phone } = await begin();
    const statuses = [];
    for (let count = 0; count < 12; count += 1) {
      statuses.push((await phone.call('/api/board', bearing('wrong'))).status);
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
    expect((await phone.call('/api/board')).status).toBe(200);
  });

  test('is replaced at once, open streams included', async () => {
    const { hub, home, phone } = await begin();
    const news = newsFrom({ url: phone.url, key: phone.token });
    await expect.poll(() => news.at(-1)?.type).toBe('snapshot');
    const { links } = await (await hub.post('/api/hub/pairing')).json();
    await expect.poll(() => news.at(-1).type).toBe('locked');

    const token = links[0].url.split('=')[1];
    expect((await phone.call('/api/board', bearing(token))).status).toBe(200);
    expect(readFileSync(home.path('state/phone-token'), 'utf8').trim()).toBe(token);
  });
});

test('421: a foreign Host is refused, with or without the token', async () => {
  const { hub } = await begin('--listen-host', 'Desk.example.net');
  const { links } = await (await hub.call('/api/hub/pairing')).json();
  expect(links[0].url).toMatch('https://desk.example.net/#token=');
  const { port, hash } = new URL(links.at(-1).url);
  const phone = { port, token: hash.split('=')[1] };
  const status = async (path, headers) =>
    (
      await send({
        port: phone.port,
        path,
        headers: { ...bearing(phone.token).headers, ...headers },
      })
    )[0];
  for (const path of ['/', '/api/events', '/api/options']) {
    expect(await status(path, { host: 'other.example.net' })).toBe(421);
  }
  const host = 'desk.example.net';
  expect(await status('/api/board', { host, origin: `https://${host}` })).toBe(200);
  expect(await status('/api/board', { host, origin: 'https://other.example.net' })).toBe(403);
});

test('a phone has the board and the marks, and nothing that is the desk’s', async () => {
  const { phone, hub, one } = await begin('--allow-answers');
  await phone.post('/api/marks', { ids: [one.id], action: 'pin' });
  expect(await phone.session(one.id)).toMatchObject({ title: 'Till', pinned: true });

  const ofSession = ['delete', 'stop', 'open', 'peek'].map((verb) => `sessions/${one.id}/${verb}`);
  const ofHub = ['hub/stop', 'hub/codes', 'hub/pairing', 'key', 'plugin/sync', 'requests/x/answer'];
  for (const path of [...ofSession, ...ofHub]) {
    expect((await phone.post(`/api/${path}`)).status, path).toBe(403);
  }
  for (const path of ['hub', 'hub/pairing', 'requests/x', 'board/../hub', 'peer', 'peer/events']) {
    expect((await phone.call(`/api/${path}`)).status, path).toBe(403);
  }
  expect((await hub.board()).sessions).toHaveLength(1);
});

test('with --allow-answers=all it also peeks and answers', async () => {
  const { phone, one } = await begin('--allow-answers=all');
  expect((await (await phone.post(`/api/sessions/${one.id}/peek`)).json()).messages).not.toEqual(
    [],
  );
  const answer = await phone.post('/api/requests/x/answer', { action: 'allow' });
  expect(await answer.json()).toEqual({ error: 'not-asking' });
});

describe('the flags', () => {
  test.each([
    [['--listen=80'], 'from 1024 to 65535'],
    [['--listen-host', 'desk'], 'needs --listen or --listen-lan'],
    [['--listen', '--listen-host', 'http://desk:7433'], 'no scheme or port'],
    [['--listen', '--listen-allow-modes=plan,yolo'], '“yolo”'],
    [['--listen', '--demo'], 'can’t be used with --demo'],
    [['--allow-answers=some'], 'local or all'],
    [['--allow-answers', '--read-only'], 'can’t be used with --read-only'],
  ])('%j are refused: %s', async (flags, cause) => {
    expect(await new Home().run(flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('--listen beats --listen-lan in the config file', async () => {
    const home = new Home();
    home.write('.config/rookery/config', '--listen-lan');
    const hub = await home.hub([await listening()]);
    await expect.poll(hub.output).toContain('open on this machine only');
  });

  test('a port that is taken is named, and a restart onto it leaves the hub up', async () => {
    const { port } = await new Home().hub();
    const home = new Home();
    const cause = expect.stringMatching(/for the phone, is in use[\s\S]*--listen=\d+/);
    const own = ['--port', `${await freePort()}`];
    expect(await home.run([...own, `--listen=${port}`])).toMatchObject({ code: 1, stderr: cause });

    const hub = await home.hub(own);
    expect((await home.run([await listening()])).stderr).toContain('other settings: --listen');
    expect((await home.run(['restart', ...own, `--listen=${port}`])).stderr).toEqual(cause);
    expect((await hub.board()).version).toBe(1);
  });

  test('a hub in the background keeps the token out of its log and of a pipe', async () => {
    const home = new Home();
    home.beforeRemoval(() => home.run(['stop']));
    const { stdout } = await home.run([
      'restart',
      '--port',
      `${await freePort()}`,
      await listening(),
    ]);
    const token = readFileSync(home.path('state/phone-token'), 'utf8').trim();
    expect(stdout).toMatch(/press N[\s\S]*plain HTTP/);
    expect(stdout + readFileSync(home.path('state/hub.log'), 'utf8')).not.toContain(token);
  });
});

test('403: a route is closed to a phone unless the table opens it', async () => {
  const { phone } = await begin('--allow-answers=all');
  const open = new Set();
  for (const { method, path } of Object.values(ROUTES)) {
    const response = await phone.call(`/api${path.replace(':id', 'none')}`, { method });
    if (response.status !== 403) open.add(`${method} ${path}`);
    await response.body.cancel();
  }
  // biome-ignore format: a table
  expect([...open].sort()).toEqual([
    'GET /board', 'GET /events', 'GET /hello', 'GET /options', 'GET /requests/:id', 'GET /review',
    'GET /review.csv', 'GET /start-options', 'POST /marks', 'POST /marks/undo', 'POST /refresh',
    'POST /requests/:id/answer', 'POST /sessions', 'POST /sessions/:id/conversation',
    'POST /sessions/:id/peek', 'GET /sessions/:id', 'GET /sessions/:id/diff', 'GET /sessions/:id/queue',
    'POST /search', 'POST /sessions/:id/send', 'POST /sessions/:id/unqueue',
  ].sort());
});
