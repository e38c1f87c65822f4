// From starting a hub that has no state to its first full board, against claude-run's first list.
import { rmSync } from 'node:fs';
import { figureOf, median } from './percentile.js';
import { startClaudeRun, startRookery } from './servers.js';

const ROUNDS = 9;

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const time = async (start) => {
    rmSync(home.env.ROOKERY_HOME, { recursive: true, force: true, maxRetries: 8 });
    const { ms, end } = await start(home);
    await end();
    return ms;
  };
  const [ours, theirs] = [[], []];
  // In turns, so that other work on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await time(startRookery));
    theirs.push(await time(startClaudeRun));
  }
  return [
    figureOf('start to the first full board', ours),
    figureOf('claude-run’s first /api/sessions', theirs),
    { name: 'rookery / claude-run', value: median(ours) / median(theirs), unit: '×', atMost: 1 },
  ];
}
