import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { type Alerts, LISTENERS } from '../../core/alerts/alert.ts';
import { changesBetween } from '../../core/board/changes.ts';
import { HEARTBEAT_EVERY } from '../../protocol/protocol.ts';
import { follow, type ShownBoard } from '../../remote/joined-board.ts';
import type { AlertService } from '../alerts/service.ts';

/** Of the alerts that a stalled client has yet to read, only the latest are kept. */
const MOST_UNSENT = 10;

/**
 * A snapshot, then changes. Each change is worked out from what this client last got, so one that
 * reads slowly gets fewer and larger ones, and nothing queues up for it.
 */
export function streamBoard(context: Context, live: ShownBoard, alerts?: AlertService): Response {
  const listener = LISTENERS.find((name) => name === context.req.query('alerts'));
  return streamSSE(context, async (stream) => {
    let wake = (_: 'news' | 'beat') => {};
    const unsubscribe = follow(live, () => wake('news'));
    let unsent: Alerts[] = [];
    const stopAlerts =
      listener &&
      alerts?.subscribe({
        // A phone's page is not at this machine's desk, so it takes nothing's place.
        as: context.env?.fromPhone ? undefined : listener,
        tell(news) {
          unsent = [...unsent, news].slice(-MOST_UNSENT);
          wake('news');
        },
      });
    const heartbeat = setInterval(() => wake('beat'), HEARTBEAT_EVERY);
    stream.onAbort(() => wake('news'));
    const send = (event: string, data: unknown) =>
      stream.writeSSE({ event, data: JSON.stringify(data) });
    try {
      const whole = live.current();
      const preview =
        context.req.query('preview') &&
        (await Promise.race([live.preview(), whole.then(() => {})]));
      if (preview) await send('preview', preview);
      let sent = await whole;
      await send('snapshot', sent);
      while (!stream.aborted) {
        const [before, board] = [sent, live.latest];
        sent = board;
        if (board !== before) await send('change', changesBetween(before, board));
        else if (unsent.length > 0) await send('alert', { alerts: unsent.shift() });
        else if ((await new Promise((resolve) => (wake = resolve))) === 'beat')
          await stream.write(':\n\n');
      }
    } finally {
      clearInterval(heartbeat);
      unsubscribe();
      stopAlerts?.();
    }
  });
}
