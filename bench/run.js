// `npm run bench`, or `npm run bench -- list` for one measurement. See docs/performance.md.
import { cpus, totalmem } from 'node:os';
import { inHome, prepareHistory } from './homes.js';

/** Each is a file here whose `measure(home, small)` gives `[{ name, value, unit, atMost?, note? }]`. */
const ON_BOTH_HOMES = ['list', 'start', 'latency'];
const MEASUREMENTS = [
  ...ON_BOTH_HOMES,
  'idle',
  'replay',
  'huge',
  'page',
  'inbox',
  'plugin',
  'review',
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : MEASUREMENTS;
const unknown = chosen.find((name) => !MEASUREMENTS.includes(name));
if (unknown) {
  console.error(`No measurement is called ${unknown}. There are: ${MEASUREMENTS.join(', ')}`);
  process.exit(2);
}

const [small, large] = [500, 5000].map(prepareHistory);
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, Node ${process.version}`);
console.log(`small: ${small.summary}\nlarge: ${large.summary}`);

for (const name of chosen) {
  const { measure } = await import(`./${name}.js`);
  console.log(`\n${name}`);
  for (const figure of await inHome(large, (home) => measure(home, small))) report(figure);
  if (!ON_BOTH_HOMES.includes(name)) continue;
  console.log(`\n${name}, on the small home`);
  for (const figure of await inHome(small, measure)) report({ ...figure, atMost: undefined });
}

function report({ name, value, unit, atMost, note }) {
  const met = atMost === undefined || value <= atMost;
  if (!met) process.exitCode = 1;
  const amount = `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
  const verdict = atMost !== undefined && `${met ? 'meets' : 'MISSES'} ≤ ${atMost} ${unit}`;
  const remarks = [verdict, note].filter(Boolean).join('; ');
  console.log(`  ${name.padEnd(40)}${amount.padStart(10)}   ${remarks}`.trimEnd());
}
