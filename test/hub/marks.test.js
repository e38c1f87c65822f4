import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/marks.ts';
import { staged, withHub } from '../support/hub.js';

const one = (stage) => stage.finished('Done');

test('a mark that was answered survives kill -9, and commands see it with no hub', async () => {
  const { hub, start, home, id } = await withHub(one);
  const alias = `'); DROP TABLE marks; -- 在庫`;
  await hub.post('/api/marks', { ids: [id], action: 'alias', alias });
  await hub.post('/api/marks', { ids: [id], action: 'snooze', until: 'woken' });
  await hub.post('/api/marks', { ids: [id], action: 'pin' });
  await hub.kill();

  const marked = { title: alias, snoozedUntil: 'woken', pinned: true };
  expect((await home.list()).sessions).toMatchObject([marked]);
  expect((await home.run(['list'])).stdout).toMatch(/^z Snoozed 1\n/);
  expect(await (await start()).session(id)).toMatchObject(marked);
});

test('an undo works once', async () => {
  const { hub, id } = await withHub(one);
  const { undo } = await (await hub.post('/api/marks', { ids: [id], action: 'settle' })).json();
  expect((await hub.post('/api/marks/undo', { undo })).status).toBe(200);
  expect(await hub.session(id)).toMatchObject({ pile: 'unread' });
  expect((await hub.post('/api/marks/undo', { undo })).status).toBe(404);
});

test('a bad request is told what is wrong with it, and changes nothing', async () => {
  const { hub, id } = await withHub(one);
  const before = await hub.session(id);
  const ids = [id];
  for (const [body, status, cause] of [
    ['{"ids":', 400, /JSON/],
    [{ ids, action: 'delete' }, 400, /action/],
    [{ action: 'pin' }, 400, /ids/],
    [{ ids, action: 'snooze', until: 5 }, 400, /until.*future/],
    [{ ids, action: 'alias', alias: 'x'.repeat(201) }, 400, /alias.*200/],
    [{ ids: ['other'], action: 'pin' }, 404, /no-such-session/],
    [{ ids: ['x'.repeat(2 ** 20)], action: 'pin' }, 413, /too-large/],
  ]) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const answer = await hub.call('/api/marks', { method: 'POST', body: text });
    expect([answer.status, await answer.text()]).toEqual([status, expect.stringMatching(cause)]);
  }
  expect(await hub.session(id)).toEqual(before);
});

/** Node 20's SQLite would otherwise write the file later, once its statements have been collected. */
function finish(database) {
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
}

const newer = (path) => finish(openDatabase(path, [...MIGRATIONS, 'CREATE TABLE later (a)']));
const foreign = (path) => {
  const database = openDatabase(path, ['CREATE TABLE theirs (a)']);
  database.exec('PRAGMA user_version = 0');
  finish(database);
};
const cutShort = (_, home) => {
  const database = openDatabase(home.path('whole.db'), MIGRATIONS);
  finish(database);
  home.write('state/marks.db', readFileSync(home.path('whole.db')).subarray(0, 5000));
};

test.each([
  ['no database', 'marks-corrupt', (_, home) => home.write('state/marks.db', 'Words. '.repeat(99))],
  ['cut short', 'marks-corrupt', cutShort],
  ['another program’s', 'marks-corrupt', foreign],
  ['from a newer version', 'marks-newer', newer],
])('a file that is %s is left alone, and the board runs and says so', async (_, code, make) => {
  const { home, id } = staged(one);
  const path = home.path('state', 'marks.db');
  mkdirSync(home.path('state'));
  make(path, home);
  const before = readFileSync(path);

  const hub = await home.hub();
  await hub.post('/api/marks', { ids: [id], action: 'pin' });
  expect(await hub.board()).toMatchObject({ sessions: [{ pinned: true }], notices: [{ code }] });
  await home.run(['stop']);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('migrations keep the rows, and one that fails changes nothing', () => {
  const path = staged().home.path('trial.db');
  const steps = ['CREATE TABLE t (a); INSERT INTO t VALUES (1)', 'ALTER TABLE t ADD b DEFAULT 2'];
  openDatabase(path, steps.slice(0, 1)).close();
  expect(() => openDatabase(path, [...steps, 'NONSENSE'])).toThrow('unavailable');

  const database = openDatabase(path, steps);
  expect(database.prepare('SELECT * FROM t').all()).toEqual([{ a: 1, b: 2 }]);
  database.close();
});

test('a crash that came after the user’s last look still needs them once the hub has gone', async () => {
  const { hub, home, id, entry } = await withHub((stage) => stage.waiting('Asks', { minutes: 5 }));
  await hub.post('/api/marks', { ids: [id], action: 'read' });
  await hub.board();
  await entry.kill();
  const crashed = { error: { kind: 'crash' }, needsAttention: true };
  await expect.poll(() => hub.session(id)).toMatchObject(crashed);
  await hub.kill();
  expect((await home.list()).sessions).toMatchObject([crashed]);
});
