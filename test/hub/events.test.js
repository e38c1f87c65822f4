import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Home } from '../support/home.js';
import { newsFrom, withHub } from '../support/hub.js';
import * as r from '../support/records.js';

test('the stream gives a snapshot, then only the rows that change', async () => {
  const { hub, busy, old } = await withHub((stage) => ({
    busy: stage.working('Busy'),
    old: stage.closed('Old'),
  }));
  const news = newsFrom(hub);
  await expect.poll(() => news[0]?.board?.sessions).toHaveLength(2);

  busy.ask();
  const asking = { changed: [{ id: busy.id, state: 'waiting' }], removed: [] };
  await expect.poll(() => news.at(-1).changes).toMatchObject(asking);

  // As Claude's clean-up does.
  rmSync(old.path);
  await expect.poll(() => news.at(-1).changes).toMatchObject({ changed: [], removed: [old.id] });
});

test('a killed process is noticed, though no file changes', async () => {
  const { hub, entry } = await withHub((stage) => stage.waiting('Asks'));
  const news = newsFrom(hub);
  await expect.poll(() => news).toHaveLength(1);
  await entry.kill();
  await expect.poll(() => news.at(-1).changes?.changed[0].error).toEqual({ kind: 'crash' });
});

test('the first session ever appears on a hub that started before Claude had folders', async () => {
  const home = new Home();
  const news = newsFrom(await home.hub());
  await expect.poll(() => news[0]?.board?.sessions).toEqual([]);
  const { id } = home.transcript(r.turn(Date.now()));
  await expect.poll(() => news.at(-1).changes?.changed[0]?.id).toBe(id);
});

test('no conversation text reaches the board or the state folder, and Claude’s files stay as they are', async () => {
  const records = [
    r.prompt(r.secondsAgo(9), 'private prompt'),
    r.call(r.secondsAgo(8), 'Read', { file_path: '/private/notes.md' }),
    r.result(r.secondsAgo(7), 'Read', 'private result'),
    r.call(r.secondsAgo(6), 'Bash', { command: 'git commit -m private' }),
  ];
  const { hub, home, id, path } = await withHub((stage) => stage.waiting('Asks', { records }));
  const { ctimeMs } = statSync(path);
  await hub.post('/api/marks', { ids: [id], action: 'pin' });
  expect(await (await hub.post(`/api/sessions/${id}/peek`)).text()).toContain('private prompt');

  const state = home.env.ROOKERY_HOME;
  const stored = readdirSync(state, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(state, name), 'latin1'));
  // On macOS the scratch home itself is under /private.
  const shown = JSON.stringify((await hub.board()).sessions);
  expect([shown, ...stored].join().replaceAll(home.dir, '')).not.toContain('private');
  expect(statSync(path).ctimeMs).toBe(ctimeMs);
});
