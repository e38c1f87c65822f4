import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../core/thresholds.ts';
import type { Taken } from '../hub/listen.ts';
import { noteStop, readAddress } from '../store/address.ts';
import { logPathIn, openLog } from '../store/hub-log.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import type { Launch } from './launch.ts';
import { inStateFolder, Problem } from './problem.ts';
import { findHub, type RunningHub } from './running-hub.ts';
import { phonePortProblem, portProblem } from './taken-ports.ts';

/** What a background hub tells its starter: that it is up, what was taken, or what else is wrong. */
export type Report = 'up' | Taken['what'] | { problem: string };

export async function startInBackground(
  { settings, language, distDir }: Launch,
  command: string,
): Promise<RunningHub> {
  const { stateDir } = settings;
  inStateFolder(stateDir, makePrivateFolder);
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
  throw new Problem((words) => words.hubFailed(logPathIn(stateDir)));
}

/** A hub that won a race to start takes a moment to write down its address. */
export function awaitHub(stateDir: string): Promise<RunningHub | undefined> {
  return eventually(() => findHub(stateDir), 2 * SECOND);
}

export async function stopHub(hub: RunningHub): Promise<void> {
  noteStop(hub.settings.stateDir);
  // It may hang up before its answer has arrived.
  await hub.api.post('/hub/stop').catch(() => {});
  const isGone = async () => readAddress(hub.settings.stateDir)?.pid !== hub.pid;
  if (!(await eventually(isGone, 10 * SECOND)))
    throw new Problem((words) => words.hubSilent(hub.pid));
}

async function eventually<Value>(attempt: () => Promise<Value>, patience: number): Promise<Value> {
  const deadline = performance.now() + patience;
  for (;;) {
    const value = await attempt();
    if (value || performance.now() > deadline) return value;
    await sleep(20);
  }
}
