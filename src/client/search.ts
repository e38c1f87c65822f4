import { createParser } from 'eventsource-parser';
import type { SearchNews } from '../core/session/session.ts';
import type { SentBody } from '../protocol/routes.ts';
import type { Api } from './api.ts';

/** The news of one search, up to its `done`. It throws if the search is refused, or breaks off. */
export async function* askToSearch(
  api: Pick<Api, 'send'>,
  body: SentBody<'search'>,
  signal: AbortSignal,
): AsyncGenerator<SearchNews> {
  const heard: SearchNews[] = [];
  const parser = createParser({ onEvent: ({ data }) => heard.push(JSON.parse(data)) });
  const reply = await api.send('search', { body, signal });
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parser.feed(part.value);
    for (const news of heard.splice(0)) {
      yield news;
      if (news.type === 'done') return;
    }
  }
  throw new Error('The search broke off');
}
