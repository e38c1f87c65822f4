// How long an approval in the real Codex takes to reach a client of `/api/events`, and whether the
// review's tokens for those turns are ccusage's.
import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { install, root } from '../scripts/install.js';
import { Codex, escalated, NO_CODEX } from '../test/support/codex.js';
import { gate } from '../test/support/model-stub.js';
import { runIn } from '../test/support/pane.js';
import { follow, untilIndexed } from './hub-client.js';
import { latencyFigure } from './latency.js';

const APPROVALS = 60;
const TOKENS = ['inputTokens', 'outputTokens', 'cacheCreationTokens', 'cacheReadTokens'];

export async function measure(home) {
  if (NO_CODEX) return [];
  install('test/tools', '--include=optional');
  install('bench/peers/ccusage');
  const codex = await Codex.setUp(home);
  const hub = await home.hub();
  await untilIndexed(hub);
  const untilShown = await follow(hub);
  const terminal = await codex.open();
  const gates = Array.from({ length: APPROVALS }, gate);
  const steps = gates.map((after) => ({ ...escalated('true'), after }));
  await terminal.prompt(...steps, { text: 'All approved.' });

  const times = [];
  for (const thinking of gates) {
    await thinking.reached;
    const start = performance.now();
    await untilShown(terminal, () => {
      thinking.open();
      return (row) => row.state === 'waiting';
    });
    times.push(performance.now() - start);
    await terminal.approve();
  }
  await terminal.sees('All approved.');
  return [
    latencyFigure('model’s reply to approval at an SSE client, p95', times),
    { name: 'tokens, equal to ccusage’s', value: (await compareTokens(home)) / 1e6, unit: 'M' },
  ];
}

async function compareTokens(home) {
  const { agents } = JSON.parse((await home.run(['review', '--json'])).stdout);
  const ours = agents.find(({ agent }) => agent === 'codex');
  const script = join(root, 'bench/peers/ccusage/node_modules/ccusage/src/cli.js');
  const args = [script, 'codex', 'daily', '--json', '--offline'];
  const { totals } = JSON.parse(
    await runIn({ env: home.env, cwd: home.dir }, process.execPath, args),
  );
  const [mine, theirs] = [ours, totals].map((one) => TOKENS.map((kind) => one[kind]));
  deepStrictEqual(mine, theirs);
  return totals.totalTokens;
}
