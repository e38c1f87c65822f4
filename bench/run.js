// `npm run bench`, or `npm run bench -- list` for one measurement. See docs/performance.md.
import { cpus, totalmem } from 'node:os';
import { inLargeHome, prepareHistory } from './large-home.js';

/** Each is a file here whose `measure(home)` gives `[{ name, value, unit, atMost?, note? }]`. */
const MEASUREMENTS = ['list', 'latency', 'page', 'inbox', 'plugin', 'review'];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : MEASUREMENTS;
const unknown = chosen.find((name) => !MEASUREMENTS.includes(name));
if (unknown) {
  console.error(`No measurement is called ${unknown}. There are: ${MEASUREMENTS.join(', ')}`);
  process.exit(2);
}

const history = prepareHistory();
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, Node ${process.version}`);
console.log(`${history.summary}\n`);

for (const name of chosen) {
  const { measure } = await import(`./${name}.js`);
  for (const figure of await inLargeHome(history, measure)) report(figure);
}

function report({ name, value, unit, atMost, note }) {
  const met = atMost === undefined || value <= atMost;
  if (!met) process.exitCode = 1;
  const amount = `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
  const verdict = atMost !== undefined && `${met ? 'meets' : 'MISSES'} ≤ ${atMost} ${unit}`;
  const remarks = [verdict, note].filter(Boolean).join('; ');
  console.log(`${name.padEnd(40)}${amount.padStart(10)}   ${remarks}`.trimEnd());
}
