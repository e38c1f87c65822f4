// How soon the hub gives the last page of a very long conversation, and the memory that it takes.
import { ok } from 'node:assert';
import { appendFileSync } from 'node:fs';
import { Home } from '../test/support/home.js';
import { conversation, MS_PER_BYTE } from './conversation.js';
import { median } from './percentile.js';
import { seeded } from './random.js';
import { megabytesOf } from './usage.js';

const [PIECES, PIECE] = [100, 5e6];
const ROUNDS = 11;

export async function measure(_, scale) {
  if (process.platform !== 'linux') return [];
  const pieces = PIECES * scale;
  const home = new Home(() => {});
  try {
    const { id } = writeConversation(home, pieces);
    const hub = await home.hub();
    const times = [];
    for (let round = 0; round < ROUNDS; round += 1) times.push(await timeLastPage(hub, id, pieces));
    const note = `the first, which loads the code, ${Math.round(times[0])}`;
    const peak = megabytesOf(hub.child.pid, 'VmHWM');
    return [
      {
        name: `the last page of ${(pieces * PIECE) / 1e9} GB`,
        value: median(times),
        unit: 'ms',
        atMost: 150,
        note,
      },
      { name: '  the hub’s peak memory', value: peak, unit: 'MB', atMost: 250 },
    ];
  } finally {
    await home.remove();
  }
}

/** Each piece goes on from the last record of the one before, or it would read as a rewind. */
function writeConversation(home, pieces) {
  const file = home.transcript([]);
  const random = seeded('last page');
  let lastId;
  for (let left = pieces - 1; left >= 0; left -= 1) {
    const endsAt = Date.now() - left * PIECE * MS_PER_BYTE;
    const shape = { id: file.id, cwd: '/work/shop', bytes: PIECE, endsAt, parentUuid: lastId };
    const piece = conversation(random, shape);
    appendFileSync(file.path, piece.transcript);
    lastId = piece.lastId;
  }
  return file;
}

async function timeLastPage(hub, id, pieces) {
  const start = performance.now();
  const { messages, earlier } = await (
    await hub.post(`/api/sessions/${id}/conversation`, {})
  ).json();
  const ms = performance.now() - start;
  ok(messages.length > 0 && earlier > (pieces - 1) * PIECE);
  return ms;
}
