// What a hub costs once it has indexed and nothing happens, beside claude-run.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { follow, untilIndexed } from './hub-client.js';
import { startSessions } from './live-sessions.js';
import { startClaudeRun } from './servers.js';
import { megabytesOf, sharesOfCore } from './usage.js';

const OPEN_SESSIONS = 10;
/** V8 tidies up for a while after a start. */
const SETTLING_SECONDS = 60;
const IDLE_SECONDS = 180;
/** In points of a core: how far two idle hubs on one home differ. */
const NOISE = 0.02;

export async function measure(home, onSmall) {
  if (process.platform !== 'linux') return [];
  await startSessions(home, OPEN_SESSIONS, 'idle');
  const alone = await indexedHub(home, 'alone');
  const watched = await indexedHub(home, 'watched');
  await follow(watched);
  const peer = await startClaudeRun(home);
  await sleep(SETTLING_SECONDS * 1000);

  const pids = [alone.child.pid, watched.child.pid, peer.pid];
  const shares = await sharesOfCore(pids, IDLE_SECONDS);
  const sizes = pids.map((pid) => megabytesOf(pid));
  await peer.end();

  const cpu = (name, index) => ({
    name: `${name}, share of a core`,
    value: shares[index],
    unit: '%',
  });
  const memory = (name, index) => ({ name: `${name}, memory`, value: sizes[index], unit: 'MB' });
  const ours = ['idle hub', 'idle hub, watched'].flatMap((name, index) => [
    { ...cpu(name, index), atMost: 0.2 },
    { ...memory(name, index), atMost: 100 },
  ]);
  const excesses = ours.flatMap(({ name, value, unit }, index) =>
    onSmall && unit === '%'
      ? {
          name: name.replace('share of a core', 'above small home'),
          value: value - onSmall[index].value,
          unit,
          atMost: NOISE,
        }
      : [],
  );
  return [...ours, ...excesses, cpu('idle claude-run', 2), memory('idle claude-run', 2)];
}

/** History's process has left by then, so the hub is all there is to count. */
async function indexedHub(home, state) {
  const hub = await home.hub([], { ROOKERY_HOME: home.path(state) });
  await untilIndexed(hub);
  const { pid } = hub.child;
  while (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')) await sleep(500);
  return hub;
}
