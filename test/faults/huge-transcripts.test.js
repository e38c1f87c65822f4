import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { expect } from 'vitest';
import { reviewFrom } from '../support/history.js';
import { staged } from '../support/hub.js';
import { bytesReadBy, clerkOf, MB, onLinux, peakMemoryOf } from '../support/proc.js';
import * as r from '../support/records.js';

/** With a hole, which takes no room on the disk. */
const lengthen = (path, bytes) => truncateSync(path, statSync(path).size + bytes);

const indexed = (hub, totals) =>
  expect.poll(() => reviewFrom(hub), { timeout: 50_000 }).toMatchObject({ indexing: null, totals });
const peakOf = (hub) => peakMemoryOf(hub.child.pid) + peakMemoryOf(clerkOf(hub));
const peek = async (hub, id) =>
  (await (await hub.post(`/api/sessions/${id}/peek`)).json()).messages;

onLinux('a line that grows to 3 GB is passed once, and the row keeps what it knew', async () => {
  const filler = Array.from({ length: 30 }, () => r.reply(r.minutesAgo(1), 'x'.repeat(50_000)));
  const records = [...filler, r.reply(r.secondsAgo(30), 'Done.', { tokens: 1234 })];
  const { home, id, path, append } = staged((stage) => stage.closed('Huge', { records }));
  const hub = await home.hub();
  const known = { title: 'Huge', context: { tokens: 1234 } };
  await expect.poll(() => hub.session(id)).toMatchObject(known);

  appendFileSync(path, '{"type":"user","message":{"content":"');
  for (const megabytes of [...Array(15).fill(1), 20, 100, 1000, 2000]) {
    lengthen(path, megabytes * MB);
    await hub.post('/api/refresh');
    expect(await hub.session(id)).toMatchObject(known);
  }
  expect(await peek(hub, id)).toEqual([]);
  appendFileSync(path, '"}}\n');
  append(...r.turn(Date.now(), { tokens: 2345 }));
  await expect.poll(() => hub.session(id)).toMatchObject({ context: { tokens: 2345 } });
  expect(await peek(hub, id)).toMatchObject([{ text: 'Go on' }, { text: 'Done.' }]);

  await indexed(hub, { prompts: 2 });
  const read = bytesReadBy(clerkOf(hub));
  append(r.prompt(Date.now()));
  await indexed(hub, { prompts: 3 });
  expect(bytesReadBy(clerkOf(hub)) - read).toBeLessThan(MB);
  expect(peakOf(hub)).toBeLessThan(250 * MB);
});

onLinux('lines just short of the limit are understood, in bounded memory', async () => {
  const { home, id, append } = staged((stage) => stage.closed('Images'));
  const content = '在y'.repeat(3.8 * MB);
  for (const seconds of [40, 30, 20, 10]) {
    const at = r.secondsAgo(seconds);
    append(r.prompt(at, content), r.call(at, 'Write', { content, file_path: '/work/till.ts' }));
  }
  const hub = await home.hub();
  expect((await peek(hub, id)).at(-1)).toMatchObject({ tool: 'Write', text: '/work/till.ts' });
  await indexed(hub, { prompts: 5, toolCalls: 4 });
  expect(peakOf(hub)).toBeLessThan(250 * MB);
});
