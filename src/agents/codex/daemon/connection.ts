// The daemon's control socket: JSON-RPC over WebSocket.
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { connect } from 'node:net';
import { SECOND } from '../../../core/thresholds.ts';
import { version } from '../../../core/version.ts';
import { type Json, object, text } from '../../../system/json-lines/json.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';

/**
 * The daemon puts a client's name on all the user's requests and new threads. Its protocol has no
 * way to only observe, but it exempts this name.
 */
export const OBSERVER = 'codex_app_server_daemon';

export type ClientName = typeof OBSERVER | 'rookery';

export interface Message {
  /** Set on a request, which any subscriber of its thread may answer. */
  id?: unknown;
  method: string;
  params: Json;
}

interface Options {
  name: ClientName;
  onMessage?(message: Message): void;
  /** `isGarbled` if it was closed for saying what is not JSON-RPC. */
  onClose?(isGarbled: boolean): void;
  timeLimit?: number;
}

/** The daemon understood a call, and said no. */
export class Refusal extends Error {}

export type Connection = Awaited<ReturnType<typeof connectTo>>;

/** Whether an error of `connectTo` only means that no daemon runs. */
export const isAbsent = (error: unknown) =>
  /^(ENOENT|ENOTDIR|ECONNREFUSED)$/.test(`${(error as NodeJS.ErrnoException).code}`);

export async function connectTo(link: string, options: Options) {
  const { name, onMessage, onClose, timeLimit = 10 * SECOND } = options;
  // The link's own path may be too long for a socket's.
  const path = realpathSync(link);
  const { WebSocket } = await import('ws');
  const socket = new WebSocket('ws://localhost/', {
    createConnection: () => connect(path),
    handshakeTimeout: timeLimit,
    perMessageDeflate: false,
  });
  const waiting = new Map<unknown, (reply?: Json) => void>();
  let [lastId, isGarbled] = [0, false];
  const send = (message: Json) => socket.send(JSON.stringify(message), () => {});

  function call(method: string, params: Json = {}): Promise<Json> {
    const id = ++lastId;
    return new Promise((resolve, reject) => {
      const settle = (reply?: Json) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (!reply) reject(new Error(`The daemon did not answer ${method}`));
        else if (reply.error) reject(new Refusal(text(object(reply.error).message)));
        else resolve(object(reply.result));
      };
      const timer = setTimeout(settle, socket.readyState === socket.OPEN ? timeLimit : 0);
      waiting.set(id, settle);
      send({ id, method, params });
    });
  }

  socket.on('error', () => {});
  socket.on('message', (data: Buffer) => {
    const message = parseObject(data);
    const method = text(message?.method);
    if (method) onMessage?.({ id: message?.id, method, params: object(message?.params) });
    else if (message) waiting.get(message.id)?.(message);
    else {
      isGarbled = true;
      socket.terminate();
    }
  });
  await once(socket, 'open');
  socket.on('close', () => {
    for (const settle of waiting.values()) settle();
    onClose?.(isGarbled);
  });

  const close = () => socket.terminate();
  const clientInfo = { name, title: 'Rookery', version };
  const { userAgent } = await call('initialize', { clientInfo }).catch((error) => {
    close();
    throw error;
  });
  send({ method: 'initialized' });
  const answer = (id: unknown, result: Json) => send({ id, result });
  return { userAgent: text(userAgent) ?? '', call, answer, close };
}
