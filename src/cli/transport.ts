import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Transport } from '../client/api.ts';
import { SECOND } from '../core/thresholds.ts';

const PATIENCE = 10 * SECOND;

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
