// The API over one ssh. HTTP/2 lets the event stream and any number of calls share its two pipes.
import { connect } from 'node:http2';
import { Duplex, PassThrough, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Ssh } from '../../actions/ssh.ts';
import type { Reply, Transport } from '../../client/api.ts';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import { Broken } from './dial.ts';

/** Less than our own callers have, so that they hear which machine it was that kept them waiting. */
const PATIENCE = 8 * SECOND;
const PATIENCE_WITH_CLAUDE = 2 * MINUTE;
const RUNS_CLAUDE = /\/(stop|delete|adopt)$/;
const LARGEST = { answer: 4 * 2 ** 20, event: 32 * 2 ** 20 };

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

  /** The count starts again at the blank line that ends an event. */
  async function* bounded(chunks: AsyncIterable<Buffer>, isStream: boolean) {
    let size = 0;
    for await (const chunk of chunks) {
      size = chunk.length + (isStream && chunk.includes('\n\n') ? 0 : size);
      if (size > LARGEST[isStream ? 'event' : 'answer']) {
        const broken = new Broken('garbled');
        onBreak(broken);
        throw broken;
      }
      yield chunk;
    }
  }

  return (path, { method = 'GET', headers, body, signal: ending }) =>
    new Promise<Reply>((resolve, reject) => {
      const isStream = path === '/api/events';
      const patience = RUNS_CLAUDE.test(path) ? PATIENCE_WITH_CLAUDE : PATIENCE;
      const signal = ending ?? AbortSignal.timeout(patience);
      // The stream of that machine's own sessions, without those that it has from others.
      const target = { ':method': method, ':path': isStream ? '/api/peer/events' : path };
      const call = session.request({ ...headers, ...target }, { signal, endStream: false });
      call.on('error', reject).on('close', () => reject(new Broken('unreachable')));
      call.on('response', ({ ':status': status = 500 }) => {
        const flows = isStream && status === 200;
        const chunks = bounded(call, flows);
        const stream = flows ? Readable.toWeb(Readable.from(chunks, { objectMode: false })) : null;
        resolve({ status, body: stream as Reply['body'], json: () => json(chunks) });
      });
      call.end(body);
    });
}
