import { utimesSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ClaudeAgent } from '../../src/agents/claude/agent.ts';
import { Disk } from '../../src/agents/claude/files/disk.ts';
import { LiveBoard } from '../../src/hub/board/live-board.ts';
import { MarkStore } from '../../src/store/marks.ts';
import { listFolder, statOf } from '../../src/system/files.ts';
import { ps } from '../../src/system/ps.ts';
import { staged } from '../support/hub.js';
import * as r from '../support/records.js';

vi.mock('../../src/system/files.ts', { spy: true });
const looks = () => statOf.mock.calls.length + listFolder.mock.calls.length;

// Elsewhere the events of writing all these files may arrive after the watching has begun.
const onLinux = test.runIf(process.platform === 'linux');

onLinux(
  'with 14,500 sessions and nobody looking, nothing wakes the hub but a change, which costs little',
  async () => {
    const { home, id, append } = staged((stage) => stage.waiting('Asks'));
    const longAgo = new Date(r.daysAgo(30));
    const records = r.turn(longAgo.getTime());
    for (let index = 0; index < 14_500; index += 1) {
      const { path } = home.transcript(records, { folder: `project-${index % 50}` });
      utimesSync(path, longAgo, longAgo);
    }
    vi.useFakeTimers({
      toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'performance'],
    });
    onTestFinished(() => vi.useRealTimers());
    const disk = new Disk({ home: home.dir, claudeDirs: [], appDirs: [], roots: [] }, ps);
    const live = new LiveBoard([new ClaudeAgent(disk, { home: '' })], new MarkStore());
    onTestFinished(() => live.close());

    const leave = live.demand();
    await live.current();
    expect(vi.getTimerCount()).toBeGreaterThan(0);
    leave();
    expect(vi.getTimerCount()).toBe(0);
    expect((await disk.read()).transcripts).toMatchObject([{ id }]);
    expect(looks()).toBeGreaterThan(0);

    vi.clearAllMocks();
    await vi.advanceTimersByTimeAsync(24 * 3_600_000);
    expect(looks()).toBe(0);

    append(r.title('Changed'));
    await vi.waitFor(() => expect(live.latest.sessions[0].title).toBe('Changed'), 20_000);
    expect(looks()).toBeLessThan(500);
    expect(vi.getTimerCount()).toBe(0);
  },
);
