import { rmSync } from 'node:fs';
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

test('a stream that asks for no preview starts with the whole board, however early it connects', async () => {
  const { hub, ids } = await withHub((stage) => ({
    ids: Array.from({ length: 300 }, (_, n) => stage.closed(`Old ${n}`, { minutes: 200 + n }).id),
  }));
  const { body } = await hub.call('/api/events');
  let text = '';
  for await (const part of body.pipeThrough(new TextDecoderStream())) {
    text += part;
    if (text.includes('\n\n')) break;
  }
  const [, data] = /^event: snapshot\ndata: (.*)/.exec(text);
  expect(JSON.parse(data).sessions).toHaveLength(ids.length);
});
