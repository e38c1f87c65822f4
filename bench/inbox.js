// With a hub running: how soon the inbox paints its first rows, and what it costs while nothing happens.
import { once } from 'node:events';
import { Stage } from '../test/support/stage.js';
import { untilIndexed } from './hub-client.js';
import { median } from './percentile.js';
import { sharesOfCore, untilQuiet } from './usage.js';

const ROUNDS = 15;
const IDLE_SECONDS = 60;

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
  const [share] = await sharesOfCore([pid], IDLE_SECONDS);
  return [
    {
      name: 'first frame, past a bare Node start',
      value: ours - node,
      unit: 'ms',
      atMost: 200,
      note,
    },
    { name: 'idle inbox, share of a core', value: share, unit: '%', atMost: 0.2 },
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
