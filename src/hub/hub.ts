// Puts the API on a socket and a port.
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Hello } from '../client/protocol.ts';
import { version } from '../core/version.ts';
import type { Demo } from '../sources/demo/demo.ts';
import { removeAddress, writeAddress } from '../store/address.ts';
import { readKey, writeKey } from '../store/key.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { Keyring, newSecret } from './keyring.ts';
import { listenOnPort, listenOnSocket, shut, socketPathFor } from './listen.ts';
import type { LiveBoard } from './live-board.ts';
import { demoParts, realParts, type Setup } from './parts.ts';
import { browserApp, hubRoutes, socketApp } from './routes/apps.ts';

export interface HubPlan extends Setup {
  port: number;
  pageDir: string;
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
  const { port, stateDir, readOnly } = plan;
  makePrivateFolder(stateDir);
  const storedKey = plan.newKey ? undefined : readKey(stateDir);
  const keyring = new Keyring(storedKey ?? newSecret());
  const { live, api, begin } = realParts(plan);
  api.route('/', hubRoutes(plan.info, keyring, plan.onStopRequest));
  const hello: Hello = {
    app: 'rookery',
    version,
    demo: false,
    readOnly,
    ...(plan.answers && { answers: true }),
  };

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
  begin?.();
  return { live, keyring, close };
}

export async function startDemoHub(demo: Demo, plan: HubPlan): Promise<Hub> {
  const { live, api } = demoParts(demo);
  const app = browserApp(
    { app: 'rookery', version, demo: true, readOnly: plan.readOnly },
    api,
    plan,
  );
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
