// How soon `--on-alert` starts, and what a hub costs with alerts on, both with no page open.
import { on } from 'node:events';
import { chmodSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { untilIndexed } from './hub-client.js';
import { IDLE_SECONDS, SETTLING_SECONDS } from './idle.js';
import { latencyFigure } from './latency.js';
import { changeStatus, startSessions } from './live-sessions.js';
import { between, seeded } from './random.js';
import { childrenOf, sharesOfCore } from './usage.js';

const OPEN_SESSIONS = 10;
const ALERTS = 100;

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const sessions = await startSessions(home, OPEN_SESSIONS);
  const started = home.write('started', '');
  const program = home.write('on-alert', '#!/bin/sh\necho >> "$HOME/started"\n');
  chmodSync(program, 0o755);
  const hub = await home.hub(['--on-alert', program]);
  await untilIndexed(hub);

  const watcher = watch(started);
  const starts = on(watcher, 'change');
  const [random, times] = [seeded('alerts'), []];
  for (let count = 0; count < ALERTS; count += 1) {
    const session = sessions[count % OPEN_SESSIONS];
    const start = performance.now();
    changeStatus(session);
    await starts.next();
    times.push(performance.now() - start);
    changeStatus(session);
    await sleep(between(random, 50, 500));
  }
  watcher.close();

  for (const { entry } of sessions) entry.update({ status: 'idle' });
  await sleep(SETTLING_SECONDS * 1000);
  while (childrenOf(hub.child.pid).length > 0) await sleep(500);
  const [share] = await sharesOfCore([hub.child.pid], IDLE_SECONDS);
  return [
    { ...latencyFigure('registry change to program, p95', times), atMost: 300 },
    { name: 'idle with alerts on, share of a core', value: share, unit: '%', atMost: 0.2 },
  ];
}
