import { Api, withKey } from '../client/api.ts';
import { exists } from '../sources/processes.ts';
import { readAddress } from '../store/address.ts';
import { readKey } from '../store/key.ts';
import { Problem } from './problem.ts';
import type { Settings } from './settings.ts';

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

/** This state folder's hub, if it is up. */
export async function findHub(stateDir: string): Promise<RunningHub | undefined> {
  const found = readAddress(stateDir);
  // Without a socket, only its process being alive says that the port is still the hub's.
  if (!found || (!found.socket && !exists(found.pid))) return undefined;
  const { socket, port, pid } = found;
  // Loaded only now, since a command that finds no hub has no use for Node's HTTP.
  const { transportTo } = await import('./transport.ts');
  const api = new Api(
    socket
      ? transportTo({ socketPath: socket })
      : withKey(transportTo({ port }), readKey(stateDir)),
  );
  try {
    return { ...(await api.get<HubInfo>('/hub')), api, address: addressOf(port) };
  } catch (error) {
    const isThere = (error as Error).name === 'AbortError' || (await holdsLock(stateDir, pid));
    if (isThere) throw new Problem((words) => words.hubSilent(pid));
    return undefined;
  }
}

/** Tells a hub that has lost its socket from one that was killed, and whose pid another now has. */
async function holdsLock(stateDir: string, pid: number): Promise<boolean> {
  if (!exists(pid)) return false;
  const unlock = (await import('../store/hub-lock.ts')).lockHub(stateDir);
  unlock?.();
  // Asked again, since a hub that was stopping may have made way for the next.
  return !unlock && readAddress(stateDir)?.pid === pid;
}
