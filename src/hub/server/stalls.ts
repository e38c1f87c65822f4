// Node's own `requestTimeout` can't tell a stalled body from a photo on a slow network.
import type { IncomingMessage, ServerOptions, ServerResponse } from 'node:http';
import { SECOND } from '../../core/thresholds.ts';

/** The time between checks. A stall is noticed within two of them. */
const ROUND = 14 * SECOND;
const LEAST_BYTES_A_ROUND = 4096;

export const HEADER_LIMITS: ServerOptions = {
  headersTimeout: 15 * SECOND,
  connectionsCheckingInterval: 10 * SECOND,
};

/** Hangs up on a request whose body has stopped arriving, or only drips. */
export function cutIfStalled(request: IncomingMessage, response: ServerResponse): void {
  const { socket } = request;
  let before = socket.bytesRead;
  const check = () => {
    if (request.complete || socket.destroyed) return clearInterval(rounds);
    if (socket.bytesRead - before < LEAST_BYTES_A_ROUND) socket.destroy();
    before = socket.bytesRead;
  };
  const rounds = setInterval(check, ROUND).unref();
  response.once('close', () => request.complete && clearInterval(rounds));
}
