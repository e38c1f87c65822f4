// How long a change to one of Claude's files takes to reach a client of `/api/events`.
import { setTimeout as sleep } from 'node:timers/promises';
import { follow, untilIndexed } from './hub-client.js';
import { appendCall, changeStatus, startSessions } from './live-sessions.js';
import { median, percentile } from './percentile.js';
import { between, seeded } from './random.js';

const WRITERS = 50;
const CHANGES_EACH = 40;
const LONGEST_PAUSE = 1000;

export async function measure(home) {
  const sessions = await startSessions(home, WRITERS);
  const hub = await home.hub();
  await untilIndexed(hub);
  const times = await timeChanges(hub, sessions, (count) => count < CHANGES_EACH);
  return [latencyFigure('file change to SSE client, p95', times)];
}

/** All the sessions write at once, each for as long as `goesOn`. */
export async function timeChanges(hub, sessions, goesOn) {
  const untilShown = await follow(hub);
  const times = [];
  const write = async (session, index) => {
    const random = seeded(`latency ${index}`);
    for (let count = 0; goesOn(count); count += 1) {
      // Uneven pauses, so that changes don't fall in step with one of the hub's timers.
      await sleep(between(random, 0, LONGEST_PAUSE));
      const start = performance.now();
      await untilShown(session, count % 2 ? changeStatus : appendCall);
      times.push(performance.now() - start);
    }
  };
  await Promise.all(sessions.map(write));
  return times;
}

export function latencyFigure(name, times) {
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  const note = `${times.length} changes, median ${middle}, worst ${worst}`;
  const value = percentile(times, 95);
  return { name, value, unit: 'ms', atMost: 100, note };
}
