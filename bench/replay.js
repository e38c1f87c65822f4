// Whether the hub's memory levels off, over weeks' worth of changes.
import { follow, untilIndexed } from './hub-client.js';
import { appendCall, changeStatus, startOver, startSessions } from './live-sessions.js';
import { median } from './percentile.js';
import { megabytesOf } from './usage.js';

const WRITERS = 50;
const CHANGES = 100_000;
const CONVERSATION_LENGTH = 100;
const STAGES = 10;

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const sessions = await startSessions(home, WRITERS);
  const hub = await home.hub();
  await untilIndexed(hub);
  const untilShown = await follow(hub);

  const stages = [];
  for (let stage = 0; stage < STAGES; stage += 1) {
    const sizes = [];
    for (let round = 1; round <= CHANGES / STAGES / WRITERS; round += 1) {
      const usual = round % 4 ? appendCall : changeStatus;
      const change = round % CONVERSATION_LENGTH ? usual : startOver;
      await Promise.all(sessions.map((session) => untilShown(session, change)));
      sizes.push(megabytesOf(hub.child.pid));
    }
    stages.push(median(sizes));
  }
  const note = `after each ${CHANGES / STAGES} changes: ${stages.map(Math.round).join(' ')}`;
  const growth = stages.at(-1) - Math.max(...stages.slice(0, STAGES / 2));
  return [
    { name: 'hub’s memory at the end of a replay', value: stages.at(-1), unit: 'MB', note },
    { name: 'its growth in the second half', value: growth, unit: 'MB', atMost: 5 },
  ];
}
