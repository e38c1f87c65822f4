import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { freePort } from '../support/free-port.js';
import { reviewFrom } from '../support/history.js';
import { staged } from '../support/hub.js';
import { smallDisk } from '../support/limits.js';
import { listening, phoneOf } from '../support/phone.js';
import { PIXEL } from '../support/pixel.js';
import { onLinux } from '../support/proc.js';
import * as r from '../support/records.js';

const FULL = /The disk that holds .+state is full/;
const NOT_SAVED = [507, { error: 'not-saved', detail: expect.stringMatching(/full|space/) }];
const outcomeOf = async (answer) => [answer.status, await answer.json()];

async function onSmallDisk() {
  const scene = staged((stage) => stage.finished('Till'));
  const { home, id } = scene;
  const mark = (hub, action, more) => hub.post('/api/marks', { ids: [id], action, ...more });
  return { ...scene, mark, disk: await smallDisk(home) };
}

onLinux('a start says that the disk is full, and list still has the marks', async () => {
  const { home, disk, mark, id } = await onSmallDisk();
  const first = await home.hub();
  await mark(first, 'pin');
  await reviewFrom(first);
  await first.kill();
  disk.fill();

  const port = ['--port', `${await freePort()}`];
  for (const command of [[], ['--new-key'], ['open', '--no-open']]) {
    const { code, stderr } = await home.run([...command, ...port]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(FULL)]);
  }
  expect(await home.list()).toMatchObject({ sessions: [{ pinned: true }] });
  expect(readdirSync(disk.path()).join()).not.toContain('.tmp');

  disk.makeRoom();
  const second = await home.hub();
  expect([second.key, (await second.session(id)).pinned]).toEqual([first.key, true]);
});

onLinux('a restart that has no room leaves the old hub up', async () => {
  const { home, disk, id } = await onSmallDisk();
  const hub = await home.hub();
  await reviewFrom(hub);
  disk.fill();
  expect((await home.run(['restart', '--new-key'])).stderr).toMatch(FULL);
  expect(await hub.session(id)).toMatchObject({ title: 'Till' });
});

onLinux('a mark is refused, the first or a later one, and taken once there is room', async () => {
  const { home, disk, mark, id } = await onSmallDisk();
  const hub = await home.hub();
  await reviewFrom(hub);
  for (const alias of ['First', 'Later']) {
    const before = await hub.session(id);
    disk.fill();
    expect(await outcomeOf(await mark(hub, 'alias', { alias }))).toEqual(NOT_SAVED);
    expect(await hub.session(id)).toEqual(before);
    disk.makeRoom();
    expect((await mark(hub, 'alias', { alias })).status).toBe(200);
    expect(await hub.board()).toMatchObject({ sessions: [{ title: alias }], notices: [] });
  }
  await hub.kill();
  expect((await home.list()).sessions).toMatchObject([{ title: 'Later' }]);
});

onLinux('history goes on once there is room, and no wait is lost', async () => {
  const { home, disk, entry, append } = await onSmallDisk();
  const hub = await home.hub();
  await reviewFrom(hub);
  disk.fill();
  append(r.prompt(Date.now()), r.call(Date.now(), 'Bash', { command: 'npm test' }));
  for (const status of ['waiting', 'busy']) {
    const statusUpdatedAt = Date.now();
    entry.update({ status, statusUpdatedAt });
    await expect.poll(hub.board).toMatchObject({ sessions: [{ since: statusUpdatedAt }] });
    expect(await reviewFrom(hub)).toMatchObject({ error: 'history-unavailable' });
  }
  expect((await home.run(['review'])).stderr).toContain('the disk has room');
  expect(hub.output()).toContain('full');

  disk.makeRoom();
  const whole = { totals: { prompts: 2 }, waits: [{ command: 'npm test', count: 1 }] };
  expect(await reviewFrom(hub)).toMatchObject(whole);
});

onLinux('a session whose image can’t be stored is not started', async () => {
  const { home, disk } = await onSmallDisk();
  const claude = home.standIn('claude');
  const hub = await home.hub([], claude.env);
  await reviewFrom(hub);
  disk.fill();
  const start = { prompt: 'Look', cwd: home.dir, images: [{ data: PIXEL.toString('base64') }] };
  expect(await outcomeOf(await hub.post('/api/sessions', start))).toEqual(NOT_SAVED);
  expect([claude.calls(), readdirSync(disk.path('images'))]).toEqual([[], []]);
});

onLinux(
  'an upgrade of the plugin’s copy that doesn’t fit leaves the old one, and the room',
  async () => {
    const { home, disk, mark } = await onSmallDisk();
    mkdirSync(disk.path('plugin'));
    writeFileSync(disk.path('plugin', 'package.json'), '{ "version": "0.0.1" }');
    const hub = await home.hub();
    await expect.poll(hub.output).toMatch(/ENOSPC|No space/);
    expect((await mark(hub, 'pin')).status).toBe(200);
    expect(readdirSync(disk.path('plugin'))).toEqual(['package.json']);
  },
);

onLinux('a phone’s token that was replaced never works again', async () => {
  const { home, disk } = await onSmallDisk();
  const flags = [await listening()];
  const hub = await home.hub(flags);
  const phone = await phoneOf(hub);
  await reviewFrom(hub);
  disk.fill();
  await hub.post('/api/hub/pairing');
  await hub.kill();
  disk.makeRoom();
  await home.hub(flags);
  expect((await phone.call('/api/board')).status).toBe(401);
});
