// Not being able to look is no evidence that a session has gone.
import { chmodSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect } from 'vitest';
import { newsFrom, staged } from '../support/hub.js';
import { withoutPrivilege } from '../support/limits.js';
import { onLinux } from '../support/proc.js';

const UNREADABLE = expect.arrayContaining([expect.objectContaining({ code: 'files-unreadable' })]);

onLinux('a registry that may not be read closes no session', async () => {
  const { home } = staged((stage) => stage.waiting('Asks', { minutes: 2 }));
  withoutPrivilege(home);
  const hub = await home.hub();
  await hub.board();
  chmodSync(home.path('.claude/sessions'), 0);
  await hub.post('/api/refresh');
  expect(await hub.board()).toMatchObject({
    sessions: [{ state: 'waiting' }],
    notices: UNREADABLE,
  });
  await hub.kill();
  expect(await home.list()).toMatchObject({ sessions: [{ certain: false }], notices: UNREADABLE });
  chmodSync(home.path('.claude/sessions'), 0o700);
});

onLinux('a hub that has used up its 256 open files sees no crash, and catches up', async () => {
  const { home, id, ask, entry } = staged((stage) => stage.working('Busy'));
  const procStart = readFileSync(`/proc/${entry.pid}/stat`, 'utf8').split(' ')[21];
  entry.update({ procStart });
  home.launcher = ['prlimit', '--nofile=256'];
  const hub = await home.hub();
  const news = newsFrom(hub);
  await expect.poll(() => news[0]?.board.sessions).toMatchObject([{ state: 'working' }]);

  const callers = Array.from({ length: 300 }, () => connect(hub.port, '127.0.0.1'));
  // Node hangs up on those that it has no room for.
  await new Promise((full) => {
    for (const caller of callers) caller.on('error', full).on('close', full).resume();
  });
  ask();
  await expect.poll(() => news.at(-1).changes?.notices).toEqual(UNREADABLE);

  for (const caller of callers) caller.destroy();
  await expect.poll(() => hub.session(id)).toMatchObject({ state: 'waiting' });
  const states = news.flatMap(({ changes }) => changes?.changed ?? []).map(({ state }) => state);
  expect(states.filter((state) => state === 'idle' || state === 'error')).toEqual([]);
});
