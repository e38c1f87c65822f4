import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inHistory, reviewFrom } from '../support/history.js';
import { staged } from '../support/hub.js';
import { clerkOf, onLinux, writesBy } from '../support/proc.js';
import * as r from '../support/records.js';

const seeded = (max, numRuns) =>
  fc.sample(fc.noBias(fc.integer({ min: 1, max })), { seed: 8, numRuns });

test('kill -9 amid many writers loses no mark that was answered', async () => {
  const { home, ids } = staged((stage) => ({
    ids: Array.from({ length: 8 }, () => stage.closed('Unnamed').id),
  }));
  // Each writer counts upward in an alias. One more than was answered may have been stored.
  const answered = new Map(ids.map((id) => [id, 0]));
  const expectAllIn = ({ sessions, notices }) => {
    expect([sessions.length, notices]).toEqual([ids.length, []]);
    for (const { id, title } of sessions) {
      const stored = Number(/^No\. (\d+)/.exec(title)?.[1] ?? 0);
      expect([0, 1]).toContain(stored - answered.get(id));
    }
  };

  for (let left of seeded(60, 15)) {
    const hub = await home.hub();
    expectAllIn(await hub.board());
    const write = async (id) => {
      for (let count = answered.get(id) + 1; ; count += 1) {
        const marking = { ids: [id], action: 'alias', alias: `No. ${count}` };
        const answer = await hub.post('/api/marks', marking).catch(() => undefined);
        if (!answer) return;
        expect(answer.status).toBe(200);
        answered.set(id, count);
        if (--left === 0) await hub.kill();
      }
    };
    await Promise.all(ids.map(write));
  }
  expectAllIn(await home.list());
});

onLinux('history counts everything once, wherever its process is killed', async () => {
  const [FILES, TURNS] = [8, 4000];
  const { home } = staged();
  const hub = await home.hub();
  for (const writes of seeded(30, FILES)) {
    await expect.poll(() => reviewFrom(hub)).toMatchObject({ indexing: null });
    const turns = Array.from({ length: TURNS }, (_, at) => r.turn(r.secondsAgo(10 * (TURNS - at))));
    home.transcript(turns.flat());
    const clerk = clerkOf(hub);
    const before = writesBy(clerk);
    const asked = reviewFrom(hub);
    // Into its commit, which takes more writes than these.
    await expect.poll(() => writesBy(clerk), { interval: 1 }).toBeGreaterThan(before + writes);
    process.kill(clerk, 'SIGKILL');
    await asked;
  }
  const totals = { sessions: FILES, prompts: FILES * TURNS, outputTokens: FILES * TURNS * 40 };
  await expect.poll(() => reviewFrom(hub)).toMatchObject({ indexing: null, totals });
  expect(inHistory(home, 'PRAGMA integrity_check')).toEqual({ integrity_check: 'ok' });
});
