import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Api, type Transport, withKey } from '../client/api.ts';
import { SECOND } from '../core/thresholds.ts';
import { exists } from '../sources/processes.ts';
import { readAddress } from '../store/address.ts';
import { readKey } from '../store/key.ts';
import { type Options, toArgs } from './options.ts';
import { Problem } from './problem.ts';
import type { Settings } from './settings.ts';

const PATIENCE = 10 * SECOND;

export interface HubInfo {
  version: string;
  pid: number;
  settings: Settings;
}

export interface RunningHub extends HubInfo {
  api: Api;
  address: string;
}

export const addressOf = (port: number) => `http://127.0.0.1:${port}`;

export function transportTo(
  target: { socketPath: string } | { port: number },
  patience = PATIENCE,
): Transport {
  return (path, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      const signal = AbortSignal.timeout(patience);
      const options = { host: '127.0.0.1', ...target, path, method, headers, signal, agent: false };
      const call = request(options, (answer) => {
        buffer(answer)
          .then((bytes) => new Response(new Uint8Array(bytes), { status: answer.statusCode }))
          .then(resolve, reject);
      });
      call.on('error', reject).end(body);
    });
}

/** This state folder's hub, if it is up. */
export async function findHub(stateDir: string): Promise<RunningHub | undefined> {
  const found = readAddress(stateDir);
  // Without a socket, only its process being alive says that the port is still the hub's.
  if (!found || (!found.socket && !exists(found.pid))) return undefined;
  const { socket, port, pid } = found;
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
  const flags = toArgs({ ...ours.layers.flags, port, json: false, all: false });
  throw new Problem((words) => words.otherSettings(listed), {
    lead: (words) => words.toRestart,
    args: ['restart', ...flags],
  });
}
