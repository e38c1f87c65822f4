// Puts the API on a socket and a port.

import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Demo } from '../agents/demo/demo.ts';
import type { PhoneSettings } from '../core/phone.ts';
import { version } from '../core/version.ts';
import type { Hello } from '../protocol/protocol.ts';
import { readAddress, removeAddress, writeAddress } from '../store/address.ts';
import { readKey, writeKey } from '../store/key.ts';
import { lockHub } from '../store/locks.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { run } from '../system/run.ts';
import { waysThrough } from './alerts/ways.ts';
import type { LiveBoard } from './board/live-board.ts';
import { demoParts, realParts, type Setup } from './parts.ts';
import { localNameOn } from './phone/addresses.ts';
import { phoneApp } from './phone/app.ts';
import { type Explain, phoneStartRoutes } from './phone/starts.ts';
import { PhoneToken } from './phone/token.ts';
import { browserApp, socketApp } from './routes/apps.ts';
import { hubRoutes } from './routes/hub.ts';
import { Keyring, newSecret } from './server/keyring.ts';
import {
  listenForPhone,
  listenOnPort,
  listenOnSocket,
  shut,
  socketPathFor,
  Taken,
} from './server/listen.ts';
import { watchStateFolder } from './server/state-watch.ts';

export interface HubPlan extends Setup {
  port: number;
  script: string;
  pageDir: string;
  newKey: boolean;
  /** Handed to commands that ask what this hub was started with. */
  info: unknown;
  layers: { flags: object; env: object };
  /** The values that `info` and `layers` leave out. */
  secrets: string[];
  phone?: PhoneSettings;
  explain: Explain;
  onStopRequest(): void;
  /** The state folder was deleted, emptied or moved. No command could find this hub, so it has to end. */
  onStateLost(): void;
}

export interface Hub {
  live: LiveBoard;
  keyring?: Keyring;
  token?: PhoneToken;
  close(): Promise<void>;
}

const isOnPort = (server: Server) => typeof server.address() !== 'string';
const listenerOf = (app: Hono) => getRequestListener(app.fetch);

export async function startHub(plan: HubPlan): Promise<Hub> {
  const { port, stateDir, readOnly } = plan;
  const phone = plan.phone && {
    ...plan.phone,
    localName: await localNameOn(process.platform, run),
  };
  makePrivateFolder(stateDir);
  const lock = lockHub(stateDir);
  if (!lock) throw new Taken('socket');
  const storedKey = plan.newKey ? undefined : readKey(stateDir);
  const keyring = new Keyring(storedKey ?? newSecret());
  const { live, api, begin, end, starter } = realParts(plan);
  const token = phone && new PhoneToken(stateDir, phone);
  api.route('/', hubRoutes(plan.info, keyring, plan.onStopRequest, token));
  const hello: Hello = {
    app: 'rookery',
    version,
    demo: false,
    readOnly,
    ...(plan.answers && { answers: true }),
  };

  const servers: Server[] = [];
  let stopWatching = () => {};
  const close = async () => {
    stopWatching();
    if (!lock.isInPlace()) {
      // The next hub may be starting: it needs the ports now, and closing the socket would delete its own.
      await Promise.all(servers.splice(0).filter(isOnPort).map(shut));
    }
    await end?.();
    live.close();
    await Promise.all(servers.map(shut));
    removeAddress(stateDir);
    lock.release();
  };
  try {
    const socket = process.platform === 'win32' ? undefined : socketPathFor(stateDir);
    if (socket) servers.push(await listenOnSocket(socket, listenerOf(socketApp(hello, api))));
    servers.push(
      await listenOnPort(port, listenerOf(browserApp(hello, api, { ...plan, keyring }))),
    );
    if (phone && token) {
      const starts = phoneStartRoutes({ ...plan, live, starter, modes: phone.modes });
      const options = { ...plan, settings: phone, token, answers: plan.answers === 'all' };
      const server = await listenForPhone(phone, listenerOf(phoneApp(hello, api, starts, options)));
      token.onRotate = () => server.closeAllConnections();
      servers.push(server);
    }
    // Only now, so that a start that fails changes nothing.
    const layers = { flags: { ...plan.layers.flags }, env: { ...plan.layers.env } };
    const address = { pid: process.pid, port, socket, layers };
    writeAddress(stateDir, address, plan.secrets);
    token?.save();
    if (!storedKey) writeKey(stateDir, keyring.key);
    stopWatching = watchStateFolder(stateDir, () => {
      if (!lock.isInPlace()) return plan.onStateLost();
      try {
        if (!readAddress(stateDir)) writeAddress(stateDir, address, plan.secrets);
      } catch {
        // The disk is full or read-only, and the next check tries again.
      }
    });
  } catch (error) {
    await close();
    throw error;
  }
  begin?.(waysThrough({ ...plan, routes: api, keyring, phone }));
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
