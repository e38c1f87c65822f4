import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/marks.ts';
import { reviewFrom } from '../support/history.js';
import { staged } from '../support/hub.js';
import { withoutPrivilege } from '../support/limits.js';
import { onLinux } from '../support/proc.js';

async function running(prepare = () => {}) {
  const { home, ids } = staged((stage) => ({
    ids: ['One', 'Two'].map((title) => stage.finished(title).id),
  }));
  prepare(home);
  const hub = await home.hub();
  await reviewFrom(hub);
  const pin = (id) =>
    hub.post('/api/marks', { ids: [id], action: 'pin' }).then(
      ({ status }) => status,
      () => 'ended',
    );
  const pinned = async () =>
    (await home.list()).sessions.flatMap(({ pinned, title }) => (pinned ? title : [])).sort();
  return { home, hub, ids, pin, pinned, state: home.path('state') };
}

const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

// Windows lets nobody delete or move a file that SQLite has open.
describe.skipIf(process.platform === 'win32')('under a running hub', () => {
  test.each([
    ['deleted', remove],
    ['moved', (state) => renameSync(state, `${state}.old`)],
    ['emptied', (state) => readdirSync(state).map((name) => remove(`${state}/${name}`))],
  ])('the state folder is %s: it ends, says why, and makes way', async (_, lose) => {
    const { home, hub, ids, pin, pinned, state } = await running();
    await pin(ids[0]);
    const ended = once(hub.child, 'close');
    lose(state);
    const isAcknowledged = (await pin(ids[1])) === 200;
    expect(await ended).toEqual([1, null]);
    expect(hub.output()).toContain('The hub has stopped, because its state folder');
    expect((await pinned()).includes('Two')).toBe(isAcknowledged);
    await home.hub(['--port', `${hub.port}`]);
    expect((await home.run(['stop'])).stdout).toBe('Stopped.\n');
  });

  test('the state folder is deleted, and a new hub keeps its socket as the old one ends', async () => {
    const { home, hub, state } = await running();
    hub.child.kill('SIGSTOP');
    remove(state);
    const next = await home.hub();
    hub.child.kill('SIGCONT');
    await once(hub.child, 'exit');
    expect((await home.run([])).stdout).toContain(`Already running: ${next.url}`);
  });

  test.each([[['marks.db']], [['marks.db-wal']], [['marks.db', 'marks.db-wal', 'marks.db-shm']]])(
    '%j is deleted: the next mark is stored with all the others',
    async (names) => {
      const { home, hub, ids, pin, pinned } = await running();
      await pin(ids[0]);
      for (const name of names) rmSync(home.path('state', name));
      expect(await pin(ids[1])).toBe(200);
      await hub.kill();
      expect(await pinned()).toEqual(['One', 'Two']);
    },
  );

  test('a backup is moved over marks.db: it counts from the next mark on', async () => {
    const { home, hub, ids } = await running();
    await hub.post('/api/marks', { ids: [ids[0]], action: 'alias', alias: 'Restored' });
    const original = openDatabase(home.path('state', 'marks.db'), MIGRATIONS);
    original.prepare('VACUUM INTO ?').run(home.path('marks.db'));
    original.close();
    await hub.post('/api/marks', { ids, action: 'alias', alias: 'Dropped' });
    renameSync(home.path('marks.db'), home.path('state', 'marks.db'));
    await hub.post('/api/marks', { ids: [ids[1]], action: 'alias', alias: 'Later' });
    await hub.kill();
    expect((await home.list()).sessions.map(({ title }) => title).sort()).toEqual([
      'Later',
      'Restored',
    ]);
  });

  test('its address is deleted: it writes that again', async () => {
    const { home } = await running();
    rmSync(home.path('state', 'hub.json'));
    await expect.poll(() => existsSync(home.path('state', 'hub.json'))).toBe(true);
    expect((await home.run(['stop'])).stdout).toBe('Stopped.\n');
  });

  onLinux.for([
    ['before any mark', 0, 507, []],
    ['after a mark', 1, 200, ['One', 'Two']],
  ])(
    'the folder is made read-only %s: no mark is lost, and it stops',
    async ([, before, status, kept]) => {
      const { home, hub, ids, pin, pinned, state } = await running(withoutPrivilege);
      if (before) await pin(ids[0]);
      for (const name of readdirSync(state)) {
        if (name !== 'hub.sock') chmodSync(home.path('state', name), 0o400);
      }
      chmodSync(state, 0o500);
      expect(await pin(ids[1])).toBe(status);
      const ended = once(hub.child, 'exit');
      expect(await home.run(['stop'])).toMatchObject({ code: 0, stderr: '' });
      expect(await ended).toEqual([0, null]);
      expect(await home.run(['stop'])).toMatchObject({ code: 0, stdout: 'No hub is running.\n' });
      expect(await pinned()).toEqual(kept);
      chmodSync(state, 0o700);
    },
  );
});
