// The hub's CPU time for one change: on a board ten times as long, and in a session with 2,000 subagents.
import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jsonl, sidechain, turn } from '../test/support/records.js';
import { inHome, prepareHistory, SIZES } from './homes.js';
import { follow } from './hub-client.js';
import { appendCall, changeStatus, startSessions } from './live-sessions.js';
import { cpuOf, untilQuiet } from './usage.js';

const [WARM_UP, CHANGES] = [100, 200];
const SUBAGENTS = 2000;
const PAUSE = 50;

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const usual = await costOfChange(home);
  const tenfold = await inHome(prepareHistory(SIZES.tenfold), costOfChange);
  const delegating = await inHome(home.history, (other) => costOfChange(other, SUBAGENTS));
  const limit = { unit: 'ms', atMost: 5 };
  return [
    { name: 'one change among 1,250 rows', value: usual, ...limit },
    { name: '  among 12,500', value: tenfold, ...limit },
    { name: '  their ratio', value: tenfold / usual, unit: '×', atMost: 1.5 },
    { name: '  in a session with 2,000 subagents', value: delegating, ...limit },
    { name: '  its ratio', value: delegating / usual, unit: '×', atMost: 1.5 },
  ];
}

async function costOfChange(home, subagents = 0) {
  const [session] = await startSessions(home, 10);
  const dir = relative(home.dir, session.path).replace('.jsonl', '/subagents');
  const records = jsonl(sidechain(...turn(Date.now())));
  const paths = Array.from({ length: subagents }, (_, n) =>
    home.write(`${dir}/agent-${n}.jsonl`, records),
  );
  const hub = await home.hub();
  const untilShown = await follow(hub);
  await untilQuiet(hub.child.pid);
  const change = async (times) => {
    for (let count = 0; count < times; count += 1) {
      // A subagent's write comes with every other change, and is not counted as one.
      if (paths[count] && count % 2) appendFileSync(paths[count], records);
      await untilShown(session, count % 2 ? changeStatus : appendCall);
      await sleep(PAUSE);
    }
  };
  await change(WARM_UP);
  const before = cpuOf(hub.child.pid);
  await change(CHANGES);
  const cost = (1000 * (cpuOf(hub.child.pid) - before)) / CHANGES;
  await hub.kill();
  return cost;
}
