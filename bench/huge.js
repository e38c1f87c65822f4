// The memory that one huge transcript takes: in the hub and in history's process together.
import { appendFileSync, writeFileSync } from 'node:fs';
import { Home } from '../test/support/home.js';
import { prompt } from '../test/support/records.js';
import { conversation, MS_PER_BYTE } from './conversation.js';
import { untilFound, untilIndexed } from './hub-client.js';
import { seeded } from './random.js';
import { childrenOf, megabytesOf } from './usage.js';

const [PIECES, PIECE] = [100, 3e6];

const SHAPES = {
  'of turns'({ id, path }, pieces) {
    const random = seeded('huge');
    writeFileSync(path, '');
    for (let left = pieces - 1; left >= 0; left -= 1) {
      const endsAt = Date.now() - left * PIECE * MS_PER_BYTE;
      const { transcript } = conversation(random, { id, cwd: '/work/shop', bytes: PIECE, endsAt });
      appendFileSync(path, transcript);
    }
  },
  'in one line'({ path }, pieces) {
    appendFileSync(path, '{"type":"user","message":{"content":"');
    for (let left = pieces; left > 0; left -= 1) appendFileSync(path, Buffer.alloc(PIECE, 'x'));
    appendFileSync(path, '"}}\n');
  },
};

export async function measure(_, scale) {
  if (process.platform !== 'linux') return [];
  const size = `${(PIECES * scale * PIECE) / 1e9} GB`;
  const figures = [];
  for (const [shape, write] of Object.entries(SHAPES)) {
    const home = new Home(() => {});
    try {
      write(home.transcript([prompt(Date.now())]), PIECES * scale);
      const hub = await home.hub();
      const limit = { unit: 'MB', atMost: 250 };
      figures.push({ name: `peak memory on ${size} ${shape}`, value: await peakOf(hub), ...limit });
      figures.push({ name: '  searching it', value: await peakOfSearch(hub), ...limit });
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

/** The search's process leaves when it is done, so it is looked at until then. */
async function peakOfSearch(hub) {
  const { pid } = hub.child;
  const others = childrenOf(pid);
  let peak = 0;
  const looking = setInterval(() => {
    try {
      const [child] = childrenOf(pid).filter((one) => !others.includes(one));
      if (child) peak = megabytesOf(child, 'VmHWM');
    } catch {}
  }, 20);
  await untilFound(hub, 'nowhere', 'done').finally(() => clearInterval(looking));
  return peak + megabytesOf(pid);
}
