import { utimesSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { staged } from '../../../../test/support/hub.js';
import * as r from '../../../../test/support/records.js';
import { statOf } from '../../../system/files.ts';
import { ps } from '../../../system/ps.ts';
import { Disk } from './disk.ts';

vi.mock('../../../system/files.ts', { spy: true });

/** A history of old sessions, read by a disk that is never told to watch: every event is lost. */
async function withHistory(length: number) {
  const { home, stage } = staged();
  const longAgo = new Date(r.daysAgo(30));
  const old = Array.from({ length }, () => home.transcript(r.turn(longAgo.getTime())));
  for (const { path } of old) utimesSync(path, longAgo, longAgo);
  const running = stage.working('Running');
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const disk = new Disk({ home: home.dir, claudeDirs: [], appDirs: [], roots: [] }, ps);
  await disk.read();
  const patrol = () => {
    vi.advanceTimersByTime(60_000);
    return disk.poll();
  };
  const titles = async () =>
    (await disk.read()).transcripts.flatMap(({ transcript }) => transcript.autoTitle ?? []).sort();
  return { home, old, running, patrol, titles };
}

test('a patrol that finds nothing asks for no new board, and costs the same on any history', async () => {
  const counts = [];
  for (const length of [200, 1000]) {
    const { patrol } = await withHistory(length);
    vi.mocked(statOf).mockClear();
    expect(await patrol()).toBe(false);
    counts.push(vi.mocked(statOf).mock.calls.length);
  }
  // The running session is looked at twice if it falls in the patrol's share.
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[1]).toBeLessThanOrEqual(counts[0] + 2);
});

test('one patrol finds a running, a resumed and a new session’s changes', async () => {
  const { home, old, running, patrol, titles } = await withHistory(1000);
  running.append(r.title('Renamed'));
  const resumed = old.toSorted((a, b) => a.id.localeCompare(b.id)).at(-1);
  resumed.append(r.title('Resumed'));
  home.register(resumed.id);
  home.transcript([r.title('Elsewhere'), ...r.turn(Date.now())], { folder: 'new-project' });
  expect(await patrol()).toBe(true);
  expect(await titles()).toEqual(['Elsewhere', 'Renamed', 'Resumed']);
});

test('patrols come round to every other transcript in turn', async () => {
  const { old, patrol, titles } = await withHistory(250);
  for (const { append } of old) append(r.title('Touched'));
  for (let round = 0; round < 3; round += 1) expect(await patrol()).toBe(true);
  expect(await titles()).toHaveLength(251);
});
