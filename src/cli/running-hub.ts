import { Api, withKey } from '../client/api.ts';
import { version } from '../core/version.ts';
import { exists } from '../sources/processes.ts';
import { readAddress } from '../store/address.ts';
import { readKey } from '../store/key.ts';
import { type Options, toArgs } from './options.ts';
import { Problem } from './problem.ts';
import type { Settings } from './settings.ts';
import type { Words } from './words.ts';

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
    if ((error as Error).name === 'AbortError') throw new Problem((words) => words.hubSilent(pid));
    return undefined;
  }
}

/** A flag is never silently ignored, so a hub that was started without it is an error. */
export function refuseOtherSettings(
  names: (keyof Options)[],
  ours: Settings,
  hub: RunningHub,
): void {
  if (names.length === 0) return;
  const listed = names.map((name) => (name === 'roots' ? 'ROOKERY_ROOTS' : `--${name}`)).join(', ');
  // With a port in it the line has flags of its own, so it does not bring the old ones back.
  const port = ours.given.port ?? hub.settings.port;
  const flags = toArgs({
    ...ours.layers.flags,
    port,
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

export function refuseOtherVersion(hub: RunningHub): void {
  if (hub.version === version) return;
  const remedy = { lead: (words: Words) => words.toRestart, args: ['restart'] };
  throw new Problem((words) => words.otherVersion(hub.version), remedy);
}
