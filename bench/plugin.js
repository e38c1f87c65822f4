// What the plugin adds to a tool call in the real Claude Code, with the hub well, hanging and gone.
import { Claude, NO_TMUX } from '../test/support/claude.js';
import { gate } from '../test/support/model-stub.js';
import { until } from '../test/support/until.js';
import { untilIndexed } from './hub-client.js';
import { median } from './percentile.js';

const ROUNDS = 9;
const CALLS = 30;

export async function measure(home) {
  if (NO_TMUX) return [];
  const claude = await Claude.setUp(home);
  const hub = await home.hub(['--allow-answers'], claude.env);
  await untilIndexed(hub);
  const plain = await claude.open();
  await home.run(['install'], claude.env);
  const ours = await claude.open();
  await until(async () => (await hub.session(ours.id)).request.id);

  const figures = [];
  for (const [state, signal] of [['running'], ['hanging', 'SIGSTOP'], ['killed', 'SIGKILL']]) {
    if (signal) hub.child.kill(signal);
    figures.push(await compare(home, { plain, ours }, `a tool call, the hub ${state}`));
  }
  return figures;
}

async function compare(home, terminals, name) {
  const times = { plain: [], ours: [] };
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [which, terminal] of Object.entries(terminals)) {
      times[which].push(await timeOfCall(home, terminal));
    }
  }
  const [ours, plain] = [median(times.ours), median(times.plain)];
  const note = `medians of ${ROUNDS} turns: ${ours.toFixed(1)} against ${plain.toFixed(1)}`;
  return { name, value: ours - plain, unit: 'ms', atMost: 5, note };
}

/** The mean over one turn, from the model's first reply to its last request, so that nothing hides. */
async function timeOfCall(home, terminal) {
  const [first, last] = [gate(), gate()];
  const reads = Array.from({ length: CALLS }, (_, index) => ({
    tool: 'Read',
    input: { file_path: home.write(`shop/${index}.txt`, 'a line\n'.repeat(50)) },
    after: index === 0 ? first : undefined,
  }));
  await terminal.prompt(...reads, { text: 'All read.', after: last });
  await first.reached;
  const start = performance.now();
  first.open();
  await last.reached;
  const each = (performance.now() - start) / CALLS;
  last.open();
  await terminal.sees('All read.');
  await terminal.enter('/clear');
  await terminal.lacks(/All read/);
  return each;
}
