// What a hub costs once it has indexed and nothing happens: on both homes at once, beside claude-run.
import { setTimeout as sleep } from 'node:timers/promises';
import { inHome } from './homes.js';
import { follow, untilIndexed } from './hub-client.js';
import { startSessions } from './live-sessions.js';
import { startClaudeRun } from './servers.js';
import { childrenOf, megabytesOf, sharesOfCore } from './usage.js';

const OPEN_SESSIONS = 10;
/** For this long after a start, V8 now and then collects and shrinks its whole heap. */
const SETTLING_SECONDS = 180;
const IDLE_SECONDS = 300;
/** In points of a core: what is allowed for noise when the two homes are compared. */
const NOISE = 0.02;

const AUDIENCES = { 'nobody looking': () => {}, 'a page open': follow, 'the plugin': runPlugins };

export async function measure(large, smallHistory) {
  if (process.platform !== 'linux') return [];
  return inHome(smallHistory, async (small) => {
    const peer = await startClaudeRun(large);
    const pids = [...(await startHubs(large)), ...(await startHubs(small)), peer.pid];
    await sleep(SETTLING_SECONDS * 1000);
    const shares = await sharesOfCore(pids, IDLE_SECONDS);
    const sizes = pids.map((pid) => megabytesOf(pid));
    await peer.end();

    const figures = Object.keys(AUDIENCES).flatMap((name, index, { length }) => {
      const [share, onSmall] = [shares[index], shares[index + length]];
      const notes = [`${onSmall.toFixed(2)} %`, `${Math.round(sizes[index + length])} MB`];
      const [cpu, memory] = notes.map((note) => ({ note: `${note} on the small home` }));
      return [
        { name: `with ${name}, share of a core`, value: share, unit: '%', atMost: 0.2, ...cpu },
        { name: '  above the small home', value: share - onSmall, unit: '%', atMost: NOISE },
        { name: '  memory', value: sizes[index], unit: 'MB', atMost: 100, ...memory },
      ];
    });
    return [
      ...figures,
      { name: 'claude-run, share of a core', value: shares.at(-1), unit: '%' },
      { name: '  memory', value: sizes.at(-1), unit: 'MB' },
    ];
  });
}

/** One for each audience. History's process has left by the end, so a hub is all there is to count. */
async function startHubs(home) {
  const sessions = await startSessions(home, OPEN_SESSIONS, 'idle');
  const pids = [];
  for (const attend of Object.values(AUDIENCES)) {
    const hub = await home.hub([], { ROOKERY_HOME: home.path(`state-${pids.length}`) });
    await attend(hub, sessions);
    await untilIndexed(hub);
    pids.push(hub.child.pid);
  }
  while (pids.flatMap(childrenOf).length > 0) await sleep(500);
  return pids;
}

/** Each session keeps a call open, as its plugin would, until the hub goes. */
function runPlugins(hub, sessions) {
  const sync = async ({ id }) => {
    const report = { sessionId: id, status: 'idle', statusAt: Date.now(), calls: [], limits: [] };
    for (let seen; ; ) {
      const answer = await hub.post('/api/plugin/sync', { link: id, report, seen });
      seen = (await answer.json()).tag;
    }
  };
  for (const session of sessions) sync(session).catch(() => {});
}
