// The API over one ssh. HTTP/2 lets the event stream and any number of calls share its two pipes.
import { connect } from 'node:http2';
import { Duplex, PassThrough, pipeline, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Reply, Transport } from '../client/api.ts';
import { JsonLimits } from '../core/json-limits.ts';
import { DEFAULTS } from '../protocol/routes.ts';
import { Broken } from './dial.ts';
import type { Ssh } from './ssh.ts';

const LARGEST = { answer: 4 * 2 ** 20, event: 32 * 2 ** 20 };
const MOST_VALUES = 2_000_000;

/** `onBreak` hears of an answer that is too large, or of bytes that are not HTTP/2. */
export function tunnelThrough(ssh: Ssh, onBreak: (broken: Broken) => void): Transport {
  // Told of the end, Node shuts its side down, and then fails an assertion on writing its goodbye.
  const endless = ssh.output.pipe(new PassThrough(), { end: false });
  const pipes = Duplex.from({ readable: endless, writable: ssh.input });
  const session = connect('http://rookery', {
    createConnection: () => pipes,
    settings: { enablePush: false, initialWindowSize: 2 ** 20 },
  });
  session.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'ERR_HTTP2_ERROR') onBreak(new Broken('garbled'));
  });
  pipes.on('error', () => {});
  ssh.ended.then(() => session.destroy());

  /** Limits a reply's size. A stream's limits start again at the blank line that ends an event. */
  async function* bounded(chunks: AsyncIterable<Buffer>, isStream: boolean) {
    const most = LARGEST[isStream ? 'event' : 'answer'];
    let size = 0;
    let limits = new JsonLimits(MOST_VALUES);
    for await (const chunk of chunks) {
      const start = isStream ? chunk.lastIndexOf('\n\n') : -1;
      if (start >= 0) [size, limits] = [0, new JsonLimits(MOST_VALUES)];
      size += chunk.length;
      if (size > most || !limits.admits(chunk.subarray(start + 1))) {
        const broken = new Broken('garbled');
        onBreak(broken);
        throw broken;
      }
      yield chunk;
    }
  }

  return (path, { method = 'GET', headers, body, route, signal: ending }) =>
    new Promise<Reply>((resolve, reject) => {
      const isStream = route?.reply === 'stream';
      const signal = ending ?? AbortSignal.timeout((route ?? DEFAULTS).linkTimeout);
      const target = { ':method': method, ':path': path };
      const call = session.request({ ...headers, ...target }, { signal, endStream: false });
      call.on('error', reject).on('close', () => reject(new Broken('unreachable')));
      call.on('response', ({ ':status': status = 500 }) => {
        const flows = isStream && status === 200;
        // Piped at once: from Node 26.3, a stream that has closed by its first read is an error.
        const arrived = pipeline(call, new PassThrough(), () => {});
        const chunks = bounded(arrived, flows);
        const stream = flows ? Readable.toWeb(Readable.from(chunks, { objectMode: false })) : null;
        resolve({ status, body: stream as Reply['body'], json: () => json(chunks) });
      });
      call.end(body);
    });
}
