// What a hub costs once it has indexed and nothing happens: beside claude-run.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { install } from '../scripts/install.js';
import { Codex } from '../test/support/codex.js';
import * as copilot from '../test/support/copilot-records.js';
import { until } from '../test/support/until.js';
import { follow, untilIndexed } from './hub-client.js';
import { startSessions } from './live-sessions.js';
import { startClaudeRun } from './servers.js';
import { childrenOf, megabytesOf, sharesOfCore } from './usage.js';

/** Of each agent. */
const OPEN_SESSIONS = 10;
/** For this long after a start, V8 now and then collects and shrinks its whole heap. */
export const SETTLING_SECONDS = 180;
export const IDLE_SECONDS = 300;

const AUDIENCES = { 'nobody looking': () => {}, 'a page open': follow, 'the plugin': runPlugins };

export async function measure(home) {
  if (process.platform !== 'linux') return [];
  const peer = await startClaudeRun(home);
  const pids = [...(await startHubs(home)), peer.pid];
  await sleep(SETTLING_SECONDS * 1000);
  const shares = await sharesOfCore(pids, IDLE_SECONDS);
  const sizes = pids.map(memoryOf);
  await peer.end();
  return [
    ...Object.keys(AUDIENCES).flatMap((name, index) => [
      { name: `with ${name}, share of a core`, value: shares[index], unit: '%', atMost: 0.2 },
      { ...sizes[index], atMost: 100 },
    ]),
    { name: 'claude-run, share of a core', value: shares.at(-1), unit: '%' },
    sizes.at(-1),
  ];
}

/** How much of Node's own program is resident is up to the system, so the rest is given too. */
function memoryOf(pid) {
  const note = `${Math.round(megabytesOf(pid, 'RssAnon'))} MB without mapped files`;
  return { name: '  memory', value: megabytesOf(pid), unit: 'MB', note };
}

/** One for each audience. History's process has left by the end, so a hub is all there is to count. */
async function startHubs(home) {
  const sessions = await startSessions(home, OPEN_SESSIONS, 'idle');
  await openOtherAgents(home);
  const pids = [];
  for (const attend of Object.values(AUDIENCES)) {
    const hub = await home.hub([], { ROOKERY_HOME: home.path(`state-${pids.length}`) });
    await attend(hub, sessions);
    await untilIndexed(hub);
    await until(async () => deepStrictEqual(await openIn(hub), Array(3).fill(OPEN_SESSIONS)));
    pids.push(hub.child.pid);
  }
  while (pids.flatMap(childrenOf).length > 0) await sleep(500);
  return pids;
}

/** The real Codex, so that hubs have its daemon to listen to. Copilot is only ever files and a process. */
async function openOtherAgents(home) {
  install('test/tools', '--include=optional');
  const codex = await Codex.setUp(home);
  for (let count = 0; count < OPEN_SESSIONS; count += 1) {
    const terminal = await codex.open();
    await terminal.prompt({ text: 'At rest.' });
    await terminal.sees('At rest.');
    copilot.stage(home, [copilot.prompt('Hello'), copilot.reply('At rest.')]).open();
  }
}

/** How many sessions of each agent are open. */
async function openIn(hub) {
  const open = (await hub.board()).sessions.filter(({ live }) => live);
  return ['claude', 'codex', 'copilot'].map(
    (name) => open.filter(({ agent }) => agent === name).length,
  );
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
