// The one file that chooses the concrete parts and wires them together.
import type { Server } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { go } from '../actions/go.ts';
import { listStartTimes } from '../actions/ps.ts';
import { run } from '../actions/run.ts';
import type { Hello } from '../client/protocol.ts';
import { destinationOf } from '../core/destination.ts';
import { version } from '../core/version.ts';
import type { Demo } from '../sources/demo/demo.ts';
import { Disk } from '../sources/disk.ts';
import type { Whereabouts } from '../sources/places.ts';
import { lastMessagesIn } from '../sources/transcript/peek.ts';
import { removeAddress, writeAddress } from '../store/address.ts';
import { readKey, writeKey } from '../store/key.ts';
import { MarkStore } from '../store/marks.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { Keyring, newSecret } from './keyring.ts';
import { listenOnPort, listenOnSocket, shut, socketPathFor } from './listen.ts';
import { LiveBoard } from './live-board.ts';
import { Marker } from './marker.ts';
import { boardRoutes, browserApp, hubRoutes, socketApp } from './routes.ts';
import { sessionRoutes } from './session-routes.ts';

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
  const { port, stateDir, where, readOnly } = plan;
  makePrivateFolder(stateDir);
  const storedKey = plan.newKey ? undefined : readKey(stateDir);
  const keyring = new Keyring(storedKey ?? newSecret());
  const marks = new MarkStore(stateDir);
  const live = new LiveBoard(new Disk(where, listStartTimes), marks);
  const sessions = sessionRoutes({
    live,
    marker: new Marker(live, marks),
    peek: lastMessagesIn,
    open(standing, fromTerminal) {
      const destination = destinationOf(standing, join(where.home, '.claude'));
      return go(destination, { platform: process.platform, run, readOnly, fromTerminal });
    },
  });
  const api = boardRoutes(live)
    .route('/', sessions)
    .route('/', hubRoutes(plan.info, keyring, plan.onStopRequest));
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

export async function startDemoHub(demo: Demo, plan: HubPlan): Promise<Hub> {
  const marks = new MarkStore();
  const live = new LiveBoard(demo, marks);
  const sessions = sessionRoutes({
    live,
    marker: new Marker(live, marks),
    peek: (path) => demo.peek(path),
    open: async () => ({ outcome: 'directions', detour: 'demo', place: {} }),
  });
  const api = boardRoutes(live).route('/', sessions);
  const app = browserApp({ app: 'rookery', version, demo: true }, api, plan);
  const server = await listenOnPort(plan.port, listenerOf(app)).catch((error) => {
    // The demo's timer would keep the process from ending.
    live.close();
    throw error;
  });
  const close = () => {
    live.close();
    return shut(server);
  };
  return { live, close };
}
