import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Reply, Transport } from '../../client/api.ts';
import { DEFAULTS } from '../../protocol/routes.ts';

/** A call lasts until its own signal ends it, or else for `timeout`, or else for its route's. */
export function transportTo(
  target: { socketPath: string } | { port: number },
  timeout?: number,
): Transport {
  return (path, { method, headers, body, route, signal: ending }) =>
    new Promise((resolve, reject) => {
      const signal = ending ?? AbortSignal.timeout(timeout ?? (route ?? DEFAULTS).timeout);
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
