import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { HEARTBEAT_EVERY } from '../../client/protocol.ts';
import { changesBetween } from '../../core/changes.ts';
import type { ShownBoard } from '../remotes/joined-board.ts';

/**
 * A snapshot, then changes. Each change is worked out from what this client last got, so one that
 * reads slowly gets fewer and larger ones, and nothing queues up for it.
 */
export function streamBoard(context: Context, live: ShownBoard): Response {
  return streamSSE(context, async (stream) => {
    let wake = (_: 'news' | 'beat') => {};
    const unsubscribe = live.subscribe(() => wake('news'));
    const heartbeat = setInterval(() => wake('beat'), HEARTBEAT_EVERY);
    stream.onAbort(() => wake('news'));
    const send = (event: string, data: unknown) =>
      stream.writeSSE({ event, data: JSON.stringify(data) });
    try {
      let sent = await live.current();
      await send('snapshot', sent);
      while (!stream.aborted) {
        const [before, board] = [sent, live.latest];
        sent = board;
        if (board !== before) await send('change', changesBetween(before, board));
        else if ((await new Promise((resolve) => (wake = resolve))) === 'beat')
          await stream.write(':\n\n');
      }
    } finally {
      clearInterval(heartbeat);
      unsubscribe();
    }
  });
}
