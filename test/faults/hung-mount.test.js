import { symlinkSync } from 'node:fs';
import { expect } from 'vitest';
import { staged } from '../support/hub.js';
import { hungMount } from '../support/limits.js';
import { listening, phoneOf } from '../support/phone.js';
import { onLinux } from '../support/proc.js';

/** More hung folders than any pool has threads, and a sound one that is reached through a link. */
async function begin() {
  const { home, stage } = staged();
  for (let n = 0; n < 100; n++)
    stage.closed(`Old ${n}`, { days: 1, cwd: home.path(`nas/${n}/src`) });
  const far = stage.closed('Far', { cwd: home.path('nas/api/.claude/worktrees/fix') });
  const linked = stage.closed('Linked', { cwd: home.path('to-nas/web/src') });
  const sound = stage.closed('Sound', { cwd: home.path('to-code/shop/src') });
  for (const file of ['code/shop/.git/HEAD', 'code/shop/src/a', 'nas/web/.git/HEAD'])
    home.write(file, '');
  for (const name of ['nas', 'code']) symlinkSync(home.path(name), home.path(`to-${name}`));
  return { home, far, linked, sound, unmount: await hungMount(home, 'nas') };
}

onLinux('commands end, and name the projects that answer', async () => {
  const { home, sound } = await begin();
  const { sessions } = await home.list();
  expect(sessions).toHaveLength(103);
  expect(sessions.find(({ id }) => id === sound.id)).toMatchObject({ project: 'shop' });
  for (const command of [['status'], ['why', sound.id], ['review', '--json']]) {
    expect(await home.run(command)).toMatchObject({ code: 0 });
  }
});

onLinux('the hub refuses only what needs the mount, and takes it up when it is back', async () => {
  const { home, far, linked, unmount } = await begin();
  const claude = home.standIn('claude', () => console.log('backgrounded · 0123abcd'));
  const hub = await home.hub([await listening()], claude.env);
  const sound = home.path('to-code/shop/src');
  const start = (cwd) => hub.post('/api/sessions', { prompt: 'Go', cwd });

  const options = await hub.call('/api/start-options?cwd=~/nas/1');
  expect(await options.json()).toMatchObject({ folders: [sound] });
  const phone = await phoneOf(hub);
  expect(await (await phone.call('/api/options')).json()).toMatchObject({
    dirs: [{ path: sound }],
  });
  expect(await (await start('~/to-nas/web')).json()).toMatchObject({ error: 'folder-silent' });
  expect((await hub.post(`/api/sessions/${far.id}/open`)).status).toBe(200);
  expect((await start(sound)).status).toBe(201);

  await unmount();
  const projectOfLinked = async () => {
    await hub.post('/api/refresh');
    return (await hub.session(linked.id)).project;
  };
  await expect.poll(projectOfLinked).toBe('web');
});
