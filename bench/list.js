// `rookery list --json`, with no hub and no state, against the Agent SDK's `listSessions()`.
import { strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { install, root } from '../scripts/install.js';
import { figureOf, median } from './percentile.js';

const ROUNDS = 7;

export async function measure(home) {
  // The optional packages hold Claude Code itself, which listing doesn't run.
  install('bench/peers', '--omit=optional');
  const rounds = [];
  // In turns, so that other work on the machine slows both alike.
  for (let round = 0; round <= ROUNDS; round += 1) {
    rounds.push({ ours: await timeRookery(home), theirs: await timeSdk(home) });
  }
  // The first round only brings the files into the system's cache, for both.
  const [ours, theirs] = ['ours', 'theirs'].map((side) => rounds.slice(1).map((r) => r[side]));
  const ratio = median(ours) / median(theirs);
  return [
    figureOf('rookery list --json', ours),
    figureOf('Agent SDK listSessions()', theirs),
    { name: 'rookery list / listSessions()', value: ratio, unit: '×', atMost: 0.2 },
  ];
}

async function timeRookery(home) {
  rmSync(home.env.ROOKERY_HOME, { recursive: true, force: true });
  const start = performance.now();
  const { code, stdout, stderr } = await home.run(['list', '--json']);
  const ms = performance.now() - start;
  strictEqual(code, 0, stderr);
  strictEqual(JSON.parse(stdout).sessions.length, home.history.recent);
  return ms;
}

async function timeSdk({ env, dir, history }) {
  const script = join(root, 'bench', 'peers', 'list-sessions.js');
  const { stdout } = await promisify(execFile)(process.execPath, [script], { env, cwd: dir });
  const { ms, sessions } = JSON.parse(stdout);
  strictEqual(sessions, history.transcripts);
  return ms;
}
