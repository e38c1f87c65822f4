// The one file that chooses the concrete parts and wires them together.
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { listStartTimes } from '../actions/ps.ts';
import type { Hello } from '../client/protocol.ts';
import { version } from '../core/version.ts';
import { Disk } from '../sources/disk.ts';
import type { Whereabouts } from '../sources/places.ts';
import type { Source } from '../sources/source.ts';
import { removeAddress, writeAddress } from '../store/address.ts';
import { newSecret, readKey, writeKey } from '../store/key.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { Keyring } from './keyring.ts';
import { listenOnPort, listenOnSocket, shut, socketPathFor } from './listen.ts';
import { LiveBoard } from './live-board.ts';
import { boardRoutes, browserApp, hubRoutes, socketApp } from './routes.ts';

export interface HubPlan {
  port: number;
  pageDir: string;
  stateDir: string;
  where: Whereabouts;
  readOnly: boolean;
  newKey: boolean;
  /** Handed to commands that ask what this hub was started with. */
  info: unknown;
  onStopRequest(): void;
}

export interface Hub {
  live: LiveBoard;
  keyring?: Keyring;
  close(): Promise<void>;
}

const listenerOf = (app: Hono) => getRequestListener(app.fetch);

export async function startHub(plan: HubPlan): Promise<Hub> {
  const { port, stateDir } = plan;
  makePrivateFolder(stateDir);
  const storedKey = plan.newKey ? undefined : readKey(stateDir);
  const keyring = new Keyring(storedKey ?? newSecret());
  const live = new LiveBoard(new Disk(plan.where, listStartTimes));
  const api = boardRoutes(live).route('/', hubRoutes(plan.info, keyring, plan.onStopRequest));
  const hello: Hello = { app: 'rookery', version, demo: false };

  const servers: Server[] = [];
  const close = async () => {
    live.close();
    await Promise.all(servers.map(shut));
    removeAddress(stateDir);
  };
  try {
    const socket = process.platform === 'win32' ? undefined : socketPathFor(stateDir);
    if (socket) servers.push(await listenOnSocket(socket, listenerOf(socketApp(hello, api))));
    servers.push(
      await listenOnPort(port, listenerOf(browserApp(hello, api, { ...plan, keyring }))),
    );
    // Only now, so that a start that fails changes nothing.
    if (!storedKey) writeKey(stateDir, keyring.key);
    writeAddress(stateDir, { pid: process.pid, port, socket });
  } catch (error) {
    await close();
    throw error;
  }
  return { live, keyring, close };
}

export async function startDemoHub(source: Source, plan: HubPlan): Promise<Hub> {
  const live = new LiveBoard(source);
  const app = browserApp({ app: 'rookery', version, demo: true }, boardRoutes(live), plan);
  const server = await listenOnPort(plan.port, listenerOf(app));
  const close = () => {
    live.close();
    return shut(server);
  };
  return { live, close };
}
