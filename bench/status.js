// The CPU time of `rookery status` with no hub, as tmux runs it every few seconds, against a bare Node start.

import { strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { startSessions } from './live-sessions.js';
import { figureOf, ratioOf } from './percentile.js';
import { cpuOfEndedChildren } from './usage.js';

const [ROUNDS, RUNS] = [5, 10];

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  await startSessions(home, 10);
  const node = (...args) => execFileSync(process.execPath, args, { env: home.env, cwd: home.dir });
  strictEqual(`${node(home.rookery, 'status')}`.includes('10 working'), true);
  const cpuOf = (...args) => {
    const before = cpuOfEndedChildren();
    for (let left = RUNS; left > 0; left -= 1) node(...args);
    return (1000 * (cpuOfEndedChildren() - before)) / RUNS;
  };
  const [ours, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(cpuOf(home.rookery, 'status'));
    bare.push(cpuOf('-e', ''));
  }
  return [
    figureOf('rookery status, CPU', ours),
    { ...ratioOf('against a bare Node start', ours, bare), atMost: 4 },
  ];
}
