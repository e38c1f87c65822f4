// `rookery review` against ccusage, and the live board while a hub builds its history.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { install, root } from '../scripts/install.js';
import { untilIndexed } from './hub-client.js';
import { latencyFigure, timeChanges } from './latency.js';
import { startSessions } from './live-sessions.js';
import { addOffshoots } from './offshoots.js';
import { figureOf, median } from './percentile.js';
import { childrenOf, megabytesOf } from './usage.js';

const ROUNDS = 3;
const TOKENS = ['inputTokens', 'outputTokens', 'cacheCreationTokens', 'cacheReadTokens'];

export async function measure(home) {
  install('bench/peers/ccusage');
  addOffshoots(home.history);
  // This also brings the files into the system's cache, for both.
  const tokens = await compareTokens(home);
  const rounds = [];
  // In turns, so that other work on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    forget(home);
    const first = await timed(() => review(home, '--days', '90'));
    const later = await timed(() => review(home, '--days', '90'));
    rounds.push({ first, later, theirs: await timed(() => ccusage(home)) });
  }
  const [first, later, theirs] = ['first', 'later', 'theirs'].map((n) => rounds.map((r) => r[n]));
  const ratio = (times) => ({ value: median(times) / median(theirs), unit: '×' });
  return [
    { name: 'tokens, equal to ccusage’s', value: tokens / 1e6, unit: 'M' },
    figureOf('rookery review, first', first),
    figureOf('rookery review, later', later),
    figureOf('ccusage claude daily', theirs),
    { name: 'first review / ccusage', ...ratio(first), atMost: 2 },
    { name: 'later review / ccusage', ...ratio(later), atMost: 0.2 },
    ...(await measureHub(home)),
  ];
}

const forget = (home) => rmSync(home.env.ROOKERY_HOME, { recursive: true, force: true });

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function review(home, ...flags) {
  const { code, stdout, stderr } = await home.run(['review', '--json', ...flags]);
  strictEqual(code, 0, stderr);
  return stdout;
}

async function ccusage({ env, dir }) {
  const script = join(root, 'bench/peers/ccusage/node_modules/ccusage/src/cli.js');
  const args = [script, 'claude', 'daily', '--json', '--offline'];
  return (await promisify(execFile)(process.execPath, args, { env, cwd: dir })).stdout;
}

/** Over all the days that history keeps. Gives the sum. */
async function compareTokens(home) {
  const { period, totals } = JSON.parse(await review(home, '--days', '180'));
  const days = JSON.parse(await ccusage(home)).daily.filter(({ date }) => date >= period.from);
  const theirs = TOKENS.map((kind) => days.reduce((sum, day) => sum + day[kind], 0));
  deepStrictEqual(
    TOKENS.map((kind) => totals[kind]),
    theirs,
  );
  return theirs.reduce((sum, count) => sum + count);
}

async function measureHub(home) {
  forget(home);
  const sessions = await startSessions(home, 10);
  const start = performance.now();
  const hub = await home.hub();
  let took;
  const indexed = untilIndexed(hub).then(() => (took = performance.now() - start));
  const times = await timeChanges(hub, sessions, () => took === undefined);
  await indexed;
  return [
    { name: 'a hub’s first index', value: took, unit: 'ms' },
    latencyFigure('file change to SSE meanwhile, p95', times),
    ...(process.platform === 'linux' ? [peakOfHistory(hub)] : []),
  ];
}

function peakOfHistory({ child: { pid } }) {
  const [child] = childrenOf(pid);
  return { name: 'history’s process, at its peak', value: megabytesOf(child, 'VmHWM'), unit: 'MB' };
}
