// A short connection to the daemon, for one thing that the user has asked for.
import { EventEmitter, once } from 'node:events';
import { SECOND } from '../../../core/thresholds.ts';
import { object, text } from '../../../system/json-lines/json.ts';
import { AgentFailure } from '../../control.ts';
import {
  type ClientName,
  type Connection,
  connectTo,
  isAbsent,
  type Message,
} from '../daemon/connection.ts';

const HEARD_WITHIN = 5 * SECOND;

export interface Visit extends Connection {
  /** All that the daemon has said unasked. */
  heard: Message[];
  /** The first such message that fits, or nothing if none comes soon. */
  hears(fits: (message: Message) => boolean): Promise<Message | undefined>;
  statusOf(threadId: string): Promise<string | undefined>;
  /** Starts a turn, or joins the one under way. */
  prompt(threadId: string, words: string, imagePaths?: string[]): Promise<unknown>;
}

/** Gives nothing if no daemon runs. Leaving ends its subscriptions, so it keeps no thread loaded. */
export async function visit<Result>(
  socket: string,
  name: ClientName,
  act: (daemon: Visit) => Promise<Result>,
): Promise<Result | undefined> {
  const heard: Message[] = [];
  const news = new EventEmitter();
  const onMessage = (message: Message) => heard.push(message) && news.emit('message');
  const hears: Visit['hears'] = async (fits) => {
    const signal = AbortSignal.timeout(HEARD_WITHIN);
    while (!heard.some(fits) && !signal.aborted) {
      await once(news, 'message', { signal }).catch(() => {});
    }
    return heard.find(fits);
  };
  const daemon = await connectTo(socket, { name, onMessage }).catch((error) =>
    isAbsent(error) ? undefined : fail(error),
  );
  if (!daemon) return undefined;

  const statusOf = async (threadId: string) => {
    const { thread } = await daemon.call('thread/read', { threadId });
    return text(object(object(thread).status).type);
  };
  const prompt: Visit['prompt'] = (threadId, words, imagePaths = []) => {
    const images = imagePaths.map((path) => ({ type: 'localImage', path }));
    const input = [...images, { type: 'text', text: words }];
    return daemon.call('turn/start', { threadId, input });
  };
  return act({ ...daemon, heard, hears, statusOf, prompt })
    .catch(fail)
    .finally(daemon.close);
}

function fail(error: Error): never {
  throw error instanceof AgentFailure ? error : new AgentFailure('agent-refused', error.message);
}
