import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Reply, Transport } from '../client/api.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';

const PATIENCE = 10 * SECOND;
/** The hub gives `claude` its own time limit, and may have other calls to finish first. */
const PATIENCE_WITH_ACTIONS = 3 * MINUTE;
const ACTION = /^\/api\/sessions($|\/)/;

/** A call that brings its own signal lasts until that ends it. */
export function transportTo(
  target: { socketPath: string } | { port: number },
  patience = PATIENCE,
): Transport {
  return (path, { method, headers, body, signal: ending }) =>
    new Promise((resolve, reject) => {
      const signal =
        ending ?? AbortSignal.timeout(ACTION.test(path) ? PATIENCE_WITH_ACTIONS : patience);
      const options = { host: '127.0.0.1', ...target, path, method, headers, signal, agent: false };
      const call = request(options, (answer) => {
        const status = answer.statusCode ?? 500;
        const isStream = answer.headers['content-type'] === 'text/event-stream';
        const stream = isStream ? (Readable.toWeb(answer) as Reply['body']) : null;
        resolve({ status, body: stream, json: () => json(answer) });
      });
      call.on('error', reject).end(body);
    });
}
