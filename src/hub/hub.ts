// Puts the API on a socket and a port.
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Hello } from '../client/protocol.ts';
import type { PhoneSettings } from '../core/phone.ts';
import { version } from '../core/version.ts';
import type { Demo } from '../sources/demo/demo.ts';
import { removeAddress, writeAddress } from '../store/address.ts';
import { lockHub } from '../store/hub-lock.ts';
import { readKey, writeKey } from '../store/key.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { Keyring, newSecret } from './keyring.ts';
import {
  listenForPhone,
  listenOnPort,
  listenOnSocket,
  shut,
  socketPathFor,
  Taken,
} from './listen.ts';
import type { LiveBoard } from './live-board.ts';
import { demoParts, realParts, type Setup } from './parts.ts';
import { phoneApp } from './phone/app.ts';
import { type Explain, phoneStartRoutes } from './phone/starts.ts';
import { PhoneToken } from './phone/token.ts';
import { browserApp, socketApp } from './routes/apps.ts';
import { hubRoutes, pairingRoutes } from './routes/hub.ts';

export interface HubPlan extends Setup {
  port: number;
  pageDir: string;
  newKey: boolean;
  /** Handed to commands that ask what this hub was started with. */
  info: unknown;
  layers: { flags: object; env: object };
  phone?: PhoneSettings;
  explain: Explain;
  onStopRequest(): void;
}

export interface Hub {
  live: LiveBoard;
  keyring?: Keyring;
  token?: PhoneToken;
  close(): Promise<void>;
}

const listenerOf = (app: Hono) => getRequestListener(app.fetch);

export async function startHub(plan: HubPlan): Promise<Hub> {
  const { port, stateDir, readOnly, phone } = plan;
  makePrivateFolder(stateDir);
  const unlock = lockHub(stateDir);
  if (!unlock) throw new Taken('socket');
  const storedKey = plan.newKey ? undefined : readKey(stateDir);
  const keyring = new Keyring(storedKey ?? newSecret());
  const { live, api, begin, end, starter } = realParts(plan);
  const token = phone && new PhoneToken(stateDir, phone);
  api
    .route('/', hubRoutes(plan.info, keyring, plan.onStopRequest))
    .route('/', pairingRoutes(token));
  const hello: Hello = {
    app: 'rookery',
    version,
    demo: false,
    readOnly,
    ...(plan.answers && { answers: true }),
  };

  const servers: Server[] = [];
  const close = async () => {
    await end?.();
    live.close();
    await Promise.all(servers.map(shut));
    removeAddress(stateDir);
    unlock();
  };
  try {
    const socket = process.platform === 'win32' ? undefined : socketPathFor(stateDir);
    if (socket) servers.push(await listenOnSocket(socket, listenerOf(socketApp(hello, api))));
    servers.push(
      await listenOnPort(port, listenerOf(browserApp(hello, api, { ...plan, keyring }))),
    );
    if (phone && token) {
      const starts = phoneStartRoutes({ ...plan, live, starter, modes: phone.modes });
      const doorway = { ...plan, settings: phone, token, answers: plan.answers === 'all' };
      const server = await listenForPhone(phone, listenerOf(phoneApp(hello, api, starts, doorway)));
      token.onRotate = () => server.closeAllConnections();
      servers.push(server);
    }
    // Only now, so that a start that fails changes nothing.
    const layers = { flags: { ...plan.layers.flags }, env: { ...plan.layers.env } };
    writeAddress(stateDir, { pid: process.pid, port, socket, layers });
    token?.save();
    if (!storedKey) writeKey(stateDir, keyring.key);
  } catch (error) {
    await close();
    throw error;
  }
  begin?.();
  return { live, keyring, token, close };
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
