import { createParser } from 'eventsource-parser';
import type { Alerts, Listener } from '../core/alerts/alert.ts';
import type { Changes } from '../core/board/changes.ts';
import type { Board } from '../core/session/session.ts';
import { SECOND } from '../core/thresholds.ts';
import { HEARTBEAT_EVERY } from '../protocol/protocol.ts';
import { type Api, Refusal } from './api.ts';

export type News =
  /** Only from a hub that has just started: the sessions in use, while it reads the others. */
  | { type: 'preview'; board: Board }
  | { type: 'snapshot'; board: Board }
  | { type: 'change'; changes: Changes }
  | { type: 'alert'; alerts: Alerts }
  | { type: 'offline' }
  | { type: 'locked' };

const RETRY = { first: SECOND / 4, longest: 3 * SECOND };
/** After sleep a connection can be dead without saying so. Missed heartbeats give it away. */
const LONGEST_SILENCE = 2.5 * HEARTBEAT_EVERY;

/** Follows the hub until the signal aborts or the key is refused. Each connection starts with a snapshot. */
export async function followBoard(
  api: Pick<Api, 'events'>,
  tell: (news: News) => void,
  signal: AbortSignal,
  alerts?: Listener,
) {
  let pause = RETRY.first;
  while (!signal.aborted) {
    try {
      await listen(api, signal, alerts, (news) => {
        pause = RETRY.first;
        tell(news);
      });
    } catch (error) {
      if (error instanceof Refusal && [401, 429].includes(error.status))
        return tell({ type: 'locked' });
    }
    if (signal.aborted) return;
    tell({ type: 'offline' });
    await new Promise((resolve) => setTimeout(resolve, pause));
    pause = Math.min(pause * 2, RETRY.longest);
  }
}

async function listen(
  api: Pick<Api, 'events'>,
  signal: AbortSignal,
  alerts: Listener | undefined,
  tell: (news: News) => void,
): Promise<void> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let heardAt = Date.now();
  // By the wall clock, because timers stand still while the machine sleeps.
  const isDead = () => Date.now() - heardAt > LONGEST_SILENCE;
  const watchdog = setInterval(() => isDead() && hangUp(), 2 * SECOND);
  signal.addEventListener('abort', hangUp);

  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'preview' || event === 'snapshot')
        tell({ type: event, board: JSON.parse(data) });
      if (event === 'change') tell({ type: event, changes: JSON.parse(data) });
      if (event === 'alert') tell({ type: event, alerts: JSON.parse(data).alerts });
    },
  });
  try {
    const { body } = await api.events(connection.signal, alerts);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader?.read(); part?.value && !isDead(); part = await reader?.read()) {
      heardAt = Date.now();
      parser.feed(part.value);
    }
  } finally {
    hangUp();
    clearInterval(watchdog);
    signal.removeEventListener('abort', hangUp);
  }
}
