import { createParser } from 'eventsource-parser';
import type { Changes } from '../core/changes.ts';
import type { Board } from '../core/session.ts';
import { SECOND } from '../core/thresholds.ts';
import { type Api, Refusal } from './api.ts';
import { HEARTBEAT_EVERY } from './protocol.ts';

export type News =
  | { type: 'snapshot'; board: Board }
  | { type: 'change'; changes: Changes }
  | { type: 'offline' }
  | { type: 'locked' };

const RETRY = { first: SECOND / 4, longest: 3 * SECOND };
/** After sleep a connection can be dead without saying so. Missed heartbeats give it away. */
const SILENCE_IS_DEATH = 2.5 * HEARTBEAT_EVERY;

/** Follows the hub until the signal aborts or the key is refused. Each connection starts with a snapshot. */
export async function followBoard(api: Api, tell: (news: News) => void, signal: AbortSignal) {
  let pause = RETRY.first;
  while (!signal.aborted) {
    try {
      await listen(api, signal, (news) => {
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

async function listen(api: Api, signal: AbortSignal, tell: (news: News) => void): Promise<void> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let heardAt = Date.now();
  // By the wall clock, because timers stand still while the machine sleeps.
  const isDead = () => Date.now() - heardAt > SILENCE_IS_DEATH;
  const watchdog = setInterval(() => isDead() && hangUp(), 2 * SECOND);
  signal.addEventListener('abort', hangUp);

  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'snapshot') tell({ type: event, board: JSON.parse(data) });
      if (event === 'change') tell({ type: event, changes: JSON.parse(data) });
    },
  });
  try {
    const { body } = await api.events(connection.signal);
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
