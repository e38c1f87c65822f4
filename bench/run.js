// `npm run bench`, or `npm run bench -- list` for one group. See docs/performance.md.
import { cpus, totalmem } from 'node:os';
import { inHome, prepareHistory, SIZES } from './homes.js';

/**
 * Each is a file here whose `measure(home, scale)` gives `[{ name, value, unit, atMost?, note? }]`.
 * It runs again with the tenfold home and a `scale` of 10, `held` to the same targets or only
 * `shown`, unless it has both sizes `within` it, to compare them.
 */
const GROUPS = {
  list: 'shown',
  status: 'held',
  start: 'held',
  change: 'within',
  folders: 'within',
  latency: 'held',
  codex: 'held',
  idle: 'shown',
  alerts: 'held',
  replay: 'shown',
  huge: 'held',
  page: 'shown',
  inbox: 'shown',
  go: 'shown',
  plugin: 'held',
  review: 'shown',
  dense: 'shown',
  'last-page': 'held',
  changes: 'shown',
  search: 'shown',
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`No group is called ${unknown}. There are: ${Object.keys(GROUPS).join(', ')}`);
  process.exit(2);
}

const [usual, tenfold] = Object.values(SIZES).map(prepareHistory);
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, Node ${process.version}`);
console.log(`usual: ${usual.summary}\ntenfold: ${tenfold.summary}`);

for (const name of chosen) {
  const { measure } = await import(`./${name}.js`);
  console.log(`\n${name}`);
  for (const figure of await inHome(usual, (home) => measure(home, 1))) report(figure);
  if (GROUPS[name] === 'within') continue;
  console.log(`${name}, tenfold`);
  for (const figure of await inHome(tenfold, (home) => measure(home, 10))) {
    report(GROUPS[name] === 'held' ? figure : { ...figure, atMost: undefined });
  }
}

function report({ name, value, unit, atMost, note }) {
  const met = atMost === undefined || value <= atMost;
  if (!met) process.exitCode = 1;
  const amount = `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
  const verdict = atMost !== undefined && `${met ? 'meets' : 'MISSES'} ≤ ${atMost} ${unit}`;
  const remarks = [verdict, note].filter(Boolean).join('; ');
  console.log(`  ${name.padEnd(40)}${amount.padStart(10)}   ${remarks}`.trimEnd());
}
