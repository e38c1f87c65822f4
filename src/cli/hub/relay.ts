import { request } from 'node:http';
import { createServer } from 'node:http2';
import { Duplex, pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { readAddress } from '../../store/address.ts';
import { readKey } from '../../store/key.ts';

/** Passes each HTTP/2 call on standard input to this machine's hub, until either of them goes. */
export function relay(stateDir: string): Promise<unknown> {
  const { socket: socketPath, port } = readAddress(stateDir) ?? {};
  const signed = socketPath ? {} : { authorization: `Bearer ${readKey(stateDir)}` };
  const target = socketPath ? { socketPath } : { host: '127.0.0.1', port };

  return new Promise((end) => {
    const server = createServer().on('stream', (stream, sent) => {
      const { ':method': method, ':path': path, 'idempotency-key': attempt } = sent;
      const headers = { ...signed, ...(attempt && { 'idempotency-key': attempt }) };
      const call = request({ ...target, method, path, headers, agent: false }, (answer) => {
        if (stream.destroyed) return;
        stream.respond({ ':status': answer.statusCode });
        pipeline(answer, stream, () => {});
      });
      // The caller connects again, which finds the next hub or starts one.
      call.on('error', () => stream.destroyed || end(undefined));
      stream.on('error', () => {}).on('close', () => call.destroy());
      // In one write: the hub may refuse a call unread and hang up, and a second would then fail.
      buffer(stream).then(
        (body) => call.end(body),
        () => {},
      );
    });
    const pipes = Duplex.from({ readable: process.stdin, writable: process.stdout });
    process.stdin.on('end', end).on('close', end);
    server.on('sessionError', end).emit('connection', pipes.on('error', end));
  });
}
