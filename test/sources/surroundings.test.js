// Homes that are synced, shared, moved or late, and clocks that are wrong.
import {
  copyFileSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ClaudeAgent } from '../../src/agents/claude/agent.ts';
import { Disk } from '../../src/agents/claude/files/disk.ts';
import { TranscriptTail } from '../../src/agents/claude/transcript/tail.ts';
import { DAY } from '../../src/core/thresholds.ts';
import { LiveBoard } from '../../src/hub/board/live-board.ts';
import { MarkStore } from '../../src/store/marks.ts';
import { ps } from '../../src/system/ps.ts';
import { staged, withHub } from '../support/hub.js';
import * as r from '../support/records.js';

function liveBoardOf({ dir }) {
  const disk = new Disk({ home: dir, claudeDirs: [], appDirs: [], roots: [] }, ps);
  const live = new LiveBoard([new ClaudeAgent(disk, { home: '' })], new MarkStore());
  onTestFinished(() => live.close());
  return live;
}

test('the copies that sync tools make of a transcript are no sessions', async () => {
  const { home, id, path } = staged((stage) => stage.closed('Synced'));
  const endings = [
    '.sync-conflict-20260101-101010-ABCDEFG',
    " (Ann's conflicted copy 2026-01-01)",
    ' (1)',
    ' 2',
    '-LAPTOP',
    '_conflict-20260101-101010',
  ];
  for (const ending of endings) copyFileSync(path, path.replace(/\.jsonl$/, `${ending}.jsonl`));
  expect((await liveBoardOf(home).current()).sessions).toMatchObject([{ id, title: 'Synced' }]);
});

test('~/.config/claude is a profile', async () => {
  const { home } = staged();
  home.write('.config/claude/projects/shop/old.jsonl', r.jsonl(r.turn(Date.now())));
  const { sessions } = await liveBoardOf(home).current();
  expect(sessions).toMatchObject([{ id: 'old', profile: 'config' }]);
});

test.runIf(process.platform === 'linux')('another machine’s process is not a crash', async () => {
  const { hub, id, entry } = await withHub((stage) => stage.working('Elsewhere'));
  const pidDomain = `linux:${'0'.repeat(32)}:${readlinkSync('/proc/self/ns/pid')}`;
  entry.update({ procStart: '1', pidDomain });
  await expect
    .poll(() => hub.session(id))
    .toMatchObject({
      error: null,
      certain: false,
      evidence: expect.arrayContaining([expect.objectContaining({ finding: 'unchecked' })]),
    });
});

test('a hub that nobody watches notices when Claude Code first makes its folder', async () => {
  const { home, stage } = staged();
  rmSync(home.path('.claude'), { recursive: true, force: true });
  const live = liveBoardOf(home);
  await live.current();
  const { id } = stage.waiting('First');
  await expect.poll(() => live.latest.sessions).toMatchObject([{ id, state: 'waiting' }]);
});

test('the board comes back after the clock was a year ahead', async () => {
  const { home, id } = staged((stage) => stage.closed('Today'));
  const live = liveBoardOf(home);
  await live.current();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 365 * DAY });
  onTestFinished(() => vi.useRealTimers());
  expect((await live.rescan()).sessions).toEqual([]);
  vi.useRealTimers();
  expect((await live.current()).sessions).toMatchObject([{ id }]);
});

test('a title is still found when its file was cut during the search for it', async () => {
  const records = Array.from({ length: 1500 }, () => r.reply(r.minutesAgo(1), 'x'.repeat(2000)));
  const { path } = staged((stage) => stage.closed('Far back', { records }));
  const whole = readFileSync(path);
  const tail = new TranscriptTail(path);
  tail.catchUp(statSync(path));
  const search = tail.lookBack();
  truncateSync(path, 0);
  await expect(search).rejects.toThrow();

  writeFileSync(path, whole);
  tail.catchUp(statSync(path));
  await tail.lookBack();
  expect(Object.values(tail.transcript)).toContain('Far back');
});
