// The memory of a first review of 180 dense days.
import { strictEqual } from 'node:assert';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Home } from '../test/support/home.js';
import { call, chained, daysAgo, prompt, reply, result, title } from '../test/support/records.js';
import { megabytesOf } from './usage.js';

const [DAYS, SESSIONS, TURNS] = [180, 3600, 50];

export async function measure(_, scale) {
  if (process.platform !== 'linux') return [];
  const count = SESSIONS * scale;
  const home = new Home(() => {});
  try {
    for (let index = 0; index < count; index += 1) writeSession(home, index, count);
    const child = home.spawn(process.execPath, [
      home.rookery,
      'review',
      '--json',
      '--days',
      `${DAYS}`,
    ]);
    let value = 0;
    const looking = setInterval(() => {
      try {
        value = megabytesOf(child.pid, 'VmHWM');
      } catch {}
    }, 10);
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    clearInterval(looking);
    strictEqual(JSON.parse(output).totals.prompts, count * TURNS);
    return [{ name: `first review of ${count} sessions`, value, unit: 'MB', atMost: 250 }];
  } finally {
    await home.remove();
  }
}

function writeSession(home, index, count) {
  const from = daysAgo(0.2 + ((DAYS - 2) * index) / count);
  const turns = Array.from({ length: TURNS }, (_, turn) => {
    const [at, callId] = [from + turn * 120_000, `call-${index}-${turn}`];
    const command = call(at + 5000, 'Bash', { command: 'npm test' }, { callId });
    return [prompt(at), command, result(at + 20_000, callId), reply(at + 30_000)];
  });
  home.transcript([title(`Session ${index}`), ...chained(turns.flat())], {
    folder: `-p${index % 40}`,
  });
}
