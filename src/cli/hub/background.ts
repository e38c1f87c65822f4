import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import { isPortFree, type Taken } from '../../hub/server/listen.ts';
import { noteStop, readAddress } from '../../store/address.ts';
import { logPathIn, openLog } from '../../store/hub-log.ts';
import { lockStarting } from '../../store/locks.ts';
import { makePrivateFolder } from '../../store/state-folder.ts';
import { exists } from '../../system/processes.ts';
import { inStateFolder, Problem } from '../problem.ts';
import type { Launch } from './launch.ts';
import { findHub, type RunningHub } from './running-hub.ts';
import { phonePortProblem, portProblem } from './taken-ports.ts';

/** What a background hub tells its starter: that it is up, what was taken, or what else is wrong. */
export type Report = 'up' | Taken['what'] | { problem: string };

/** Longer than a queue of starts takes on a busy machine. */
const TURN_WITHIN = 2 * MINUTE;

/** Commands that start or replace the hub take turns. `work` is given the hub that runs by then. */
export async function inTurn<Result>(
  stateDir: string,
  work: (running: RunningHub | undefined) => Promise<Result>,
): Promise<Result> {
  inStateFolder(stateDir, makePrivateFolder);
  const lock = await eventually(async () => inStateFolder(stateDir, lockStarting), TURN_WITHIN);
  if (!lock) throw new Problem((words) => words.stillStarting);
  try {
    return await work(await findHub(stateDir));
  } finally {
    lock.release();
  }
}

/** Starts a hub, unless another command gets there first. */
export const ensureHub = (launch: Launch, command: string) =>
  inTurn(launch.settings.stateDir, async (hub) => hub ?? startInBackground(launch, command));

/** For the command whose turn it is. */
export async function startInBackground(
  { settings, language, distDir }: Launch,
  command: string,
): Promise<RunningHub> {
  const { stateDir } = settings;
  const log = inStateFolder(stateDir, openLog);
  const child = spawn(process.execPath, [join(distDir, 'background-hub.js')], {
    cwd: stateDir,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  child.send({ settings, language, distDir } satisfies Launch);
  const report = await new Promise<Report | undefined>((resolve) =>
    child.once('message', resolve).once('disconnect', resolve),
  );
  child.unref();

  if (typeof report === 'object') throw new Problem(() => report.problem);
  if (report === 'port') throw await portProblem(settings, [command]);
  if (report === 'phone-port') throw await phonePortProblem(settings, [command]);
  const hub = report ? await awaitHub(stateDir) : undefined;
  if (hub) return hub;
  if (report === 'socket') throw new Problem((words) => words.stateHeld(stateDir));
  throw new Problem((words) => words.hubFailed(logPathIn(stateDir)));
}

/** A hub that won a race to start takes a moment to write down its address. */
export function awaitHub(stateDir: string): Promise<RunningHub | undefined> {
  return eventually(() => findHub(stateDir), 2 * SECOND);
}

export async function stopHub(hub: RunningHub): Promise<void> {
  noteStop(hub.settings.stateDir);
  // It may hang up before its answer has arrived.
  await hub.api.post('stopHub').catch(() => {});
  const { stateDir, port } = hub.settings;
  // From a read-only folder it can't take its address away, and a zombie keeps its pid.
  const isGone = async () =>
    readAddress(stateDir)?.pid !== hub.pid || !exists(hub.pid) || isPortFree(port);
  if (!(await eventually(isGone, 10 * SECOND)))
    throw new Problem((words) => words.hubSilent(hub.pid));
}

async function eventually<Value>(attempt: () => Promise<Value>, patience: number): Promise<Value> {
  const deadline = performance.now() + patience;
  for (;;) {
    const value = await attempt();
    if (value || performance.now() > deadline) return value;
    // A random pause, so that two commands that collided don't collide again.
    await sleep(20 + Math.random() * 40);
  }
}
