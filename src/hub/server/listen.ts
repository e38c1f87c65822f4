import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { lstatSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { connect, type ListenOptions } from 'node:net';
import { join } from 'node:path';
import type { PhoneSettings } from '../../core/phone.ts';
import { makePrivateFolder } from '../../store/state-folder.ts';
import { cutIfStalled, HEADER_LIMITS } from './stalls.ts';

/** macOS allows 104 bytes, and a longer path is cut short without an error. */
const LONGEST_SOCKET_PATH = 100;

export class Taken extends Error {
  readonly what: 'port' | 'socket' | 'phone-port';

  constructor(what: Taken['what']) {
    super(`The ${what} is taken`);
    this.what = what;
  }
}

export async function listenOnPort(port: number, listener?: RequestListener): Promise<Server> {
  const server = await listen({ port, host: '127.0.0.1' }, listener);
  if (!server) throw new Taken('port');
  return server;
}

export async function listenForPhone({ port, lan }: PhoneSettings, listener: RequestListener) {
  const server = await listen(lan ? { port } : { port, host: '127.0.0.1' }, listener);
  if (!server) throw new Taken('phone-port');
  return server;
}

/** For the holder of the lock. An older hub takes none, so only a dead socket is replaced. */
export async function listenOnSocket(path: string, listener: RequestListener): Promise<Server> {
  if (await answers(path)) throw new Taken('socket');
  rmSync(path, { force: true });
  const server = await listen({ path }, listener);
  if (!server) throw new Taken('socket');
  return server;
}

export function socketPathFor(stateDir: string): string {
  const path = join(stateDir, 'hub.sock');
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return path;
  const dir = `/tmp/rookery-${createHash('sha256').update(stateDir).digest('hex').slice(0, 16)}`;
  makePrivateFolder(dir);
  const stat = lstatSync(dir);
  if (!stat.isDirectory() || stat.uid !== process.getuid?.()) {
    throw Object.assign(new Error(`Not the user's own folder: ${dir}`), {
      code: 'EPERM',
      path: dir,
    });
  }
  return join(dir, 'hub.sock');
}

export async function shut(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}

export async function isPortFree(port: number): Promise<boolean> {
  const server = await listen({ port, host: '127.0.0.1' });
  if (server) await shut(server);
  return server !== undefined;
}

async function listen(options: ListenOptions, listener?: RequestListener) {
  const server = createServer(HEADER_LIMITS, listener).on('request', cutIfStalled).listen(options);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows refuses ports that it has reserved with EACCES.
    if (code === 'EADDRINUSE' || (code === 'EACCES' && options.port)) return undefined;
    throw error;
  }
}

function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
