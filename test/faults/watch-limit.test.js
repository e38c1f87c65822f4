import { expect } from 'vitest';
import { newsFrom, staged } from '../support/hub.js';
import { ownLimits } from '../support/limits.js';
import { onLinux } from '../support/proc.js';
import * as r from '../support/records.js';

const projectsIn = (home, length) =>
  Array.from({ length }, (_, index) =>
    home.transcript(r.turn(r.minutesAgo(5)), { folder: `project-${index}` }),
  );

onLinux.for([
  ['max_inotify_watches', 5],
  ['max_inotify_instances', 0],
])('at %s the board says so and keeps up, and watches again once it can', async ([name, most]) => {
  const { home, ask, id } = staged((stage) => stage.working('Busy'));
  const files = projectsIn(home, 20);
  const limit = await ownLimits(home);
  limit(name, most);
  const hub = await home.hub();
  const news = newsFrom(hub);
  await expect.poll(() => news[0]?.board.notices).toMatchObject([{ code: 'not-watching' }]);

  ask();
  for (const { append } of files) append(r.title('Changed'));
  const late = home.transcript(r.turn(Date.now()), { folder: 'late' });
  const changed = () => news.flatMap(({ changes }) => changes?.changed ?? []);
  await expect.poll(() => new Set(changed().map((row) => row.id)).size).toBe(22);
  expect(await hub.session(id)).toMatchObject({ state: 'waiting' });

  limit(name, 100);
  await hub.post('/api/refresh');
  expect((await hub.board()).notices).toEqual([]);
  late.append(r.title('Watched'));
  await expect.poll(() => changed().at(-1).title).toBe('Watched');
});
