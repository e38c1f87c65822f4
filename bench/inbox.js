// With a hub running: how soon the inbox paints its first rows, and what it costs while nothing happens.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Stage } from '../test/support/stage.js';
import { untilIndexed } from './latency.js';
import { median } from './percentile.js';

const ROUNDS = 15;
const IDLE_SECONDS = 60;
const TICKS_A_SECOND = 100;

export async function measure(home) {
  // It needs util-linux's `script` for a terminal, and /proc.
  if (process.platform !== 'linux') return [];
  new Stage(home).waiting('First in line');
  const hub = await home.hub();
  await untilIndexed(hub);
  await untilQuiet(hub.child.pid);

  const inbox = () => inTerminal(home, [home.rookery, 'inbox'], 'First in line');
  const bare = () => inTerminal(home, ['-e', 'console.log("Up" + 1)'], 'Up1');
  const times = { inbox: [], bare: [] };
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [name, start] of Object.entries({ inbox, bare })) {
      const { ms, end } = await start();
      times[name].push(ms);
      await end();
    }
  }
  const [ours, node] = [median(times.inbox), median(times.bare)];
  const note = `medians of ${ROUNDS}: ${Math.round(ours)} against ${Math.round(node)}`;

  const { pid } = await inbox();
  await untilQuiet(pid);
  const before = [pid, hub.child.pid].map(cpuOf);
  await sleep(IDLE_SECONDS * 1000);
  const [own, hubs] = [pid, hub.child.pid].map(
    (one, index) => ((cpuOf(one) - before[index]) / IDLE_SECONDS) * 100,
  );
  return [
    {
      name: 'first frame, past a bare Node start',
      value: ours - node,
      unit: 'ms',
      atMost: 200,
      note,
    },
    { name: 'idle inbox, share of a core', value: own, unit: '%', atMost: 0.2 },
    { name: 'the hub that it watches', value: hubs, unit: '%' },
  ];
}

/** Runs Node on a terminal of 120 by 40, and times how long `sign` takes to appear. */
async function inTerminal(home, args, sign) {
  const words = [process.execPath, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const line = `stty cols 120 rows 40; echo $$; exec ${words.join(' ')}`;
  const start = performance.now();
  const child = home.spawn('script', ['-qfc', line, '/dev/null'], { TERM: 'xterm-256color' });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      output += data;
      if (output.includes(sign)) resolve();
    });
    closed.then(() => reject(new Error(output)));
  });
  const end = () => {
    child.stdin.on('error', () => {}).write('q');
    return closed;
  };
  return { ms: performance.now() - start, pid: Number.parseInt(output, 10), end };
}

/** In seconds, user and system together. */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/** Past a start's own work: the hub's look back, and the compiler's. */
async function untilQuiet(pid) {
  for (let before = -1; cpuOf(pid) > before; await sleep(1000)) before = cpuOf(pid);
}
