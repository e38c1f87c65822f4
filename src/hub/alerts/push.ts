import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Alerts } from '../../core/alerts/alert.ts';
import type { Topic } from '../../core/alerts/topic.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { Channel, Wording } from './channel.ts';
import type { Ways } from './ways.ts';

const TIME_LIMIT = 10 * SECOND;
/** Before each further try. ntfy gives a visitor one more request every 5 seconds. */
const PAUSES = [6 * SECOND, 30 * SECOND];
const PRIORITY = { usual: 3, high: 4 };

/** A server that was too slow may have sent it all the same, and one that refused will refuse again. */
const isWorthRetrying = (fault: string) => /^(429|5\d\d|E(?!TIMEDOUT).*)$/.test(fault);

/**
 * Resolves to the head of the answer, and follows no redirect. `fetch` won't do, since it refuses
 * ports that a self-hosted server may have, such as 10080.
 */
async function post(url: string, json: string, authorization?: string): Promise<IncomingMessage> {
  const { request } = await (url.startsWith('https:') ? import('node:https') : import('node:http'));
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'rookery',
    ...(authorization && { authorization }),
  };
  const signal = AbortSignal.timeout(TIME_LIMIT);
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: 'POST', headers, signal, agent: false }, resolve)
      .on('error', reject)
      .end(json);
  });
  return answer.destroy();
}

/** Publishes to ntfy. A fault is only ever a code, since a message could quote the topic. */
export function pushChannel(
  { server, name, authorization }: Topic,
  words: Wording,
  ways: Ways | undefined,
  onFault: (fault: string) => void,
): Channel {
  async function publish(alerts: Alerts): Promise<string | undefined> {
    const [{ kind, session }] = alerts;
    const { title, body: message } = words.bare(alerts);
    const priority = PRIORITY[kind === 'finished' ? 'usual' : 'high'];
    const click = ways?.phone(session.id);
    try {
      // As JSON, since a header can't hold every title.
      const json = JSON.stringify({ topic: name, title, message, priority, click });
      const { statusCode = 0, headers } = await post(server, json, authorization);
      const isLoginPage = headers['content-type']?.startsWith('text/html');
      return statusCode >= 200 && statusCode < 300 && !isLoginPage ? undefined : `${statusCode}`;
    } catch (error) {
      const { name: kind, code = 'UNKNOWN' } = error as NodeJS.ErrnoException;
      return kind === 'AbortError' ? 'ETIMEDOUT' : code;
    }
  }

  return {
    name: 'push',
    test: publish,
    async send(alerts, signal) {
      let fault = await publish(alerts);
      for (const pause of PAUSES) {
        if (!fault || !isWorthRetrying(fault)) break;
        onFault(fault);
        const isStillWanted = await sleep(pause, true, { signal }).catch(() => false);
        if (!isStillWanted) break;
        fault = await publish(alerts);
      }
      return fault;
    },
  };
}
