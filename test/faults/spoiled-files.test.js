import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { appendFile, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { byPath, lastMessagesIn } from '../support/conversations.js';
import { reviewFrom } from '../support/history.js';
import { staged, withHub } from '../support/hub.js';
import { withoutPrivilege } from '../support/limits.js';
import { onLinux } from '../support/proc.js';
import * as r from '../support/records.js';

/** Each is given a path that has just been vacated, and where its content has gone. */
const SPOILS = {
  deleted: () => {},
  emptied: (path) => writeFileSync(path, ''),
  'replaced by noise': (path) => writeFileSync(path, Buffer.alloc(70_000, '{"\xfe\n', 'latin1')),
  'replaced by a folder': (path) => mkdirSync(path),
  'replaced by a FIFO': (path) => execFileSync('mkfifo', [path]),
  'replaced by a link to itself': (path) => symlinkSync(path, path),
  'replaced by a link to its parent': (path) => symlinkSync(dirname(path), path),
  unreadable: (path, content) => {
    cpSync(content, path, { recursive: true });
    chmodSync(path, 0);
  },
};

function everyKind(stage, home) {
  const asks = stage.waiting('Asks');
  const job = stage.inBackground('Job');
  const app = stage.inApp('App');
  const record = home.path('desktop/account/org', `${app.id}.json`);
  const files = [
    asks.path,
    asks.entry.path,
    home.path('.claude/jobs', job.jobId, 'state.json'),
    record,
  ];
  const roots = ['.claude/projects', '.claude/sessions', '.claude/jobs', 'desktop', '.claude'];
  const folders = [dirname(files[0]), dirname(files[2]), dirname(record)];
  return { asks, paths: [...files, ...folders, ...roots.map((name) => home.path(name))] };
}

const gistOf = ({ sessions, notices }) => ({
  rows: sessions.map(({ title, state, where }) => `${title}, ${state}, ${where}`).sort(),
  notices,
});

const isRefused = ({ notices }) => notices.some(({ code }) => code === 'not-watching');

onLinux.for(Object.keys(SPOILS))(
  'whichever file or folder is %s, the hub answers, and sees it come back',
  async (how) => {
    const { home, stage, asks, paths } = staged(everyKind);
    withoutPrivilege(home);
    const hub = await home.hub(stage.flags);
    const whole = gistOf(await hub.board());
    const { totals } = await reviewFrom(hub);

    for (const path of paths) {
      renameSync(path, home.path('aside'));
      SPOILS[how](path, home.path('aside'));
      const peek = await hub.post(`/api/sessions/${asks.id}/peek`, { unasked: true });
      expect([200, 404, 409], path).toContain(peek.status);
      expect((await hub.post('/api/refresh')).status, path).toBe(200);
      expect((await hub.call('/api/review')).status, path).toBe(200);

      if (how === 'unreadable') chmodSync(path, 0o700);
      rmSync(path, { recursive: true, force: true });
      renameSync(home.path('aside'), path);
      // A folder that could not be watched is looked at again only after some seconds.
      if (isRefused(await hub.board())) await hub.post('/api/refresh');
      await expect.poll(async () => gistOf(await hub.board()), { message: path }).toEqual(whole);
    }
    expect((await reviewFrom(hub)).totals).toMatchObject({ prompts: totals.prompts });
    expect(hub.output()).not.toContain('Error');
  },
);

test('a transcript that is cut and written again amid readings ends up right, and counts once', async () => {
  const turns = Array.from({ length: 200 }, (_, index) => r.minutesAgo(300 - index));
  const records = turns.flatMap((at) => [r.prompt(at, 'x'.repeat(10_000)), r.reply(at + 1000)]);
  const { hub, id, path } = await withHub((stage) => stage.closed('Torn', { records }));
  const whole = readFileSync(path);
  const cuts = fc.sample(fc.noBias(fc.nat(whole.length)), { seed: 8, numRuns: 200 });
  let isTearing = true;
  const keepAsking = async (ask, statuses) => {
    while (isTearing) expect(statuses).toContain((await ask()).status);
  };
  const tear = async () => {
    for (const cut of cuts) {
      await truncate(path, cut);
      await appendFile(path, whole.subarray(cut));
    }
    isTearing = false;
  };
  await Promise.all([
    tear(),
    keepAsking(() => hub.post('/api/refresh'), [200]),
    keepAsking(() => hub.post(`/api/sessions/${id}/peek`), [200, 404, 409]),
    keepAsking(() => hub.call('/api/review'), [200]),
  ]);

  const lastActiveAt = turns.at(-1) + 1000;
  await expect.poll(hub.board).toMatchObject({ sessions: [{ title: 'Torn' }], notices: [] });
  expect((await hub.session(id)).lastActiveAt).toBeGreaterThanOrEqual(lastActiveAt);
  await expect.poll(() => reviewFrom(hub)).toMatchObject({ totals: { prompts: 201 } });
});

onLinux('a FIFO that takes a file’s place just before it is opened holds nobody up', async () => {
  const path = staged().home.path('late.jsonl');
  execFileSync('mkfifo', [path]);
  expect(await lastMessagesIn(path)).toEqual([]);
  await expect(byPath.read({ path })).rejects.toThrow('ESPIPE');
});
