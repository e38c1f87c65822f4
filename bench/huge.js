// The memory that one transcript of 3 GB takes: in the hub and in history's process together.
import { appendFileSync, writeFileSync } from 'node:fs';
import { Home } from '../test/support/home.js';
import { prompt } from '../test/support/records.js';
import { conversation, MS_PER_BYTE } from './conversation.js';
import { untilIndexed } from './hub-client.js';
import { seeded } from './random.js';
import { childrenOf, megabytesOf } from './usage.js';

const [PIECES, PIECE] = [1000, 3e6];

const SHAPES = {
  'of turns'({ id, path }) {
    const random = seeded('huge');
    writeFileSync(path, '');
    for (let left = PIECES - 1; left >= 0; left -= 1) {
      const endsAt = Date.now() - left * PIECE * MS_PER_BYTE;
      const { transcript } = conversation(random, { id, cwd: '/work/shop', bytes: PIECE, endsAt });
      appendFileSync(path, transcript);
    }
  },
  'in one line'({ path }) {
    appendFileSync(path, '{"type":"user","message":{"content":"');
    for (let left = PIECES; left > 0; left -= 1) appendFileSync(path, Buffer.alloc(PIECE, 'x'));
    appendFileSync(path, '"}}\n');
  },
};

export async function measure() {
  if (process.platform !== 'linux') return [];
  const figures = [];
  for (const [shape, write] of Object.entries(SHAPES)) {
    const home = new Home(() => {});
    try {
      write(home.transcript([prompt(Date.now())]));
      const value = await peakOf(await home.hub());
      figures.push({ name: `peak memory on 3 GB ${shape}`, value, unit: 'MB', atMost: 250 });
    } finally {
      await home.remove();
    }
  }
  return figures;
}

/** The sum of each process's own peak, which is no less than their peak together. */
async function peakOf(hub) {
  await untilIndexed(hub);
  await (await hub.call('/api/review')).json();
  const pids = [hub.child.pid, ...childrenOf(hub.child.pid)];
  return pids.reduce((sum, pid) => sum + megabytesOf(pid, 'VmHWM'), 0);
}
