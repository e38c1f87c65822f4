import { streamSSE } from 'hono/streaming';
import type { Demo } from '../../agents/demo/demo.ts';
import { splitId } from '../../core/board/remote.ts';
import type { Marks } from '../../core/marks/marks.ts';
import { knownFrom } from '../../core/search/known.ts';
import { parseQuery } from '../../core/search/query.ts';
import { search } from '../../core/search/search.ts';
import type { SearchNews } from '../../core/session/session.ts';
import type { Host } from '../../remote/host.ts';
import { searchHost } from '../../remote/search.ts';
import type { LiveBoard } from '../board/live-board.ts';
import { Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';
import type { Searcher } from './process.ts';

/** One more ends the oldest, so that no caller can fill the machine with processes. */
const MOST_AT_ONCE = 4;

interface SearchParts {
  live: LiveBoard;
  marks: { all: ReadonlyMap<string, Marks> };
  searcher: Searcher;
  hosts?: readonly Host[];
}

export function searchRoutes({ live, marks, searcher, hosts = [] }: SearchParts) {
  const running = new Set<AbortController>();
  return serve({
    async search({ body, context }) {
      const { local, ...asked } = await body();
      const query = parseQuery(asked.query, Date.now());
      if (typeof query === 'string') throw new Rejection(400, query, undefined, 'query');
      const { id: within, host: only } = splitId(asked.within ?? '');
      const others = hosts.filter(({ name }) => !local && (!within || name === only));
      await live.current(true);
      const task = {
        query,
        limit: asked.limit,
        within,
        known: knownFrom(live.snapshots, marks.all),
      };

      return streamSSE(context, async (stream) => {
        const ending = new AbortController();
        const { signal } = ending;
        if (running.add(ending).size > MOST_AT_ONCE) [...running].at(-MOST_AT_ONCE - 1)?.abort();
        stream.onAbort(() => ending.abort());
        if (context.req.raw.signal.aborted) ending.abort();
        const send = (news: SearchNews) =>
          stream.writeSSE({ event: news.type, data: JSON.stringify(news) });
        const done = { type: 'done' as const, hasMore: false, unreadable: 0 };
        const relay = async (all: AsyncIterable<SearchNews>) => {
          for await (const news of all) {
            if (news.type !== 'done') await send(news);
            else {
              done.hasMore ||= news.hasMore;
              done.unreadable += news.unreadable;
              return true;
            }
          }
          return false;
        };
        const forHost = { ...asked, within: within || undefined };
        const [isWhole] = await Promise.all([
          Boolean(only) || relay(searcher(task, signal)).catch(() => false),
          ...others.map((host) => relay(searchHost(host, forHost, signal, context.env?.fromPhone))),
        ]);
        running.delete(ending);
        // A stream that ends without it tells the caller that the search broke off.
        if (isWhole && !signal.aborted) await send(done);
      });
    },
  });
}

/** The demo's few conversations are in memory, so they need no process. */
export const searchDemo =
  ({ conversations }: Demo): Searcher =>
  (task) =>
    search(task, { sources: [conversations], projectOf: async () => '' });
