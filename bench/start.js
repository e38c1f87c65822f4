// From starting a hub that has no state until it says who needs the user, against claude-run's first list.
import { rmSync } from 'node:fs';
import { changeStatus, startSessions } from './live-sessions.js';
import { figureOf, ratioOf } from './percentile.js';
import { startClaudeRun, startRookery } from './servers.js';

const ROUNDS = 5;
const WAITING = 3;

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const time = async (start) => {
    rmSync(home.env.ROOKERY_HOME, { recursive: true, force: true, maxRetries: 8 });
    const { ms, end } = await start(home);
    await end();
    return ms;
  };
  for (const session of await startSessions(home, WAITING)) changeStatus(session);
  const [early, whole, theirs] = [[], [], []];
  // In turns, so that other work on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    early.push(await time(() => startRookery(home, WAITING)));
    whole.push(await time(startRookery));
    theirs.push(await time(startClaudeRun));
  }
  return [
    figureOf('start to who needs you', early),
    figureOf('start to the whole board', whole),
    figureOf('claude-run’s first /api/sessions', theirs),
    { ...ratioOf('who needs you, against it', early, theirs), atMost: 1 },
  ];
}
