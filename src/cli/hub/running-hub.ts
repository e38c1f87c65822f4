import { Api, withKey } from '../../client/api.ts';
import { reveal } from '../../config/secrets.ts';
import type { Settings } from '../../config/settings.ts';
import { SECOND } from '../../core/thresholds.ts';
import { readAddress } from '../../store/address.ts';
import { readKey } from '../../store/key.ts';
import { exists } from '../../system/processes.ts';
import { inStateFolder, Problem } from '../problem.ts';

export interface HubInfo {
  version: string;
  pid: number;
  settings: Settings;
  /** The build that it runs from. */
  distDir?: string;
}

export interface RunningHub extends HubInfo {
  api: Api;
  address: string;
}

export const addressOf = (port: number) => `http://127.0.0.1:${port}`;

/** How long a quick command waits for the hub. Only a first read of a long history takes longer. */
export const BRIEFLY = SECOND;

/** This state folder's hub, if it is up. One that is there and does not answer is a `Problem`. */
export async function findHub(
  stateDir: string,
  patience = 10 * SECOND,
): Promise<RunningHub | undefined> {
  const found = readAddress(stateDir);
  // Without a socket, only its process being alive says that the port is still the hub's.
  if (!found || (!found.socket && !exists(found.pid))) return undefined;
  const { socket, port, pid } = found;
  // Loaded only now, since a command that finds no hub has no use for Node's HTTP.
  const { transportTo } = await import('./transport.ts');
  const apiWith = (limit?: number) =>
    new Api(
      socket
        ? transportTo({ socketPath: socket }, limit)
        : withKey(transportTo({ port }, limit), readKey(stateDir)),
    );
  const ask = (limit: number) => apiWith(limit).get('hubInfo') as Promise<HubInfo>;
  try {
    const info = await ask(BRIEFLY).catch(async (error) => {
      if (!isTimeout(error)) throw error;
      if (await isSuspended(pid)) throw new Problem((words) => words.hubSuspended(pid));
      if (patience <= BRIEFLY) throw error;
      return ask(patience - BRIEFLY);
    });
    return { ...reveal(info, stateDir), api: apiWith(), address: addressOf(port) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    const isThere = isTimeout(error) || (await holdsLock(stateDir, pid));
    if (isThere) throw new Problem((words) => words.hubSilent(pid));
    return undefined;
  }
}

const isTimeout = (error: unknown) => (error as Error).name === 'AbortError';

/** As by Ctrl+Z. Windows has neither that nor `ps`. */
async function isSuspended(pid: number): Promise<boolean> {
  const { run } = await import('../../system/run.ts');
  const { stdout } = await run('ps', ['-o', 'stat=', '-p', `${pid}`]);
  return /^\s*T/i.test(stdout);
}

/** Tells a hub that has lost its socket from one that was killed, and whose pid another now has. */
async function holdsLock(stateDir: string, pid: number): Promise<boolean> {
  if (!exists(pid)) return false;
  const lock = inStateFolder(stateDir, (await import('../../store/locks.ts')).lockHub);
  lock?.release();
  // Asked again, since a hub that was stopping may have made way for the next.
  return !lock && readAddress(stateDir)?.pid === pid;
}
