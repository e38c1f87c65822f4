import { Api, withKey } from '../client/api.ts';
import { version } from '../core/version.ts';
import { exists } from '../sources/processes.ts';
import { readAddress } from '../store/address.ts';
import { readKey } from '../store/key.ts';
import { type Flag, type Options, toArgs } from './options.ts';
import { Problem } from './problem.ts';
import { HUB_FLAGS, type Settings } from './settings.ts';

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

/** Each has to give way when one of these is asked for. */
const RIVALS: Partial<Record<Flag, Flag[]>> = {
  'read-only': ['allow-answers', 'remote'],
  'allow-answers': ['read-only'],
  remote: ['read-only'],
  listen: ['listen-lan'],
  'listen-lan': ['listen'],
};

/** A flag is never silently ignored. The line offered changes those named, and keeps the rest. */
export function refuseOtherSettings(names: (keyof Options)[], ours: Settings, hub: HubInfo): void {
  if (names.length === 0) return;
  const listed = names.map((name) => (name === 'roots' ? 'ROOKERY_ROOTS' : `--${name}`)).join(', ');
  const kept = HUB_FLAGS.filter(
    (flag) => !names.includes(flag) && !RIVALS[flag]?.some((rival) => ours.given[rival]),
  ).map((flag) => [flag, hub.settings.layers.flags[flag]]);
  const flags = toArgs({
    ...Object.fromEntries(kept),
    ...ours.layers.flags,
    // With a port in it the line has flags of its own, so it does not bring all the old ones back.
    port: ours.given.port ?? hub.settings.port,
    json: false,
    all: false,
    csv: false,
    days: 0,
  });
  throw new Problem((words) => words.otherSettings(listed), {
    lead: (words) => words.toRestart,
    args: ['restart', ...flags],
  });
}

export const versionProblem = (hub: HubInfo) =>
  new Problem((words) => words.otherVersion(hub.version), {
    lead: (words) => words.toRestart,
    args: ['restart'],
  });

export function refuseOtherVersion(hub: HubInfo): void {
  if (hub.version !== version) throw versionProblem(hub);
}
