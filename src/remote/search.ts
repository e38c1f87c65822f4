import * as v from 'valibot';
import { Refusal } from '../client/api.ts';
import { askToSearch } from '../client/search.ts';
import type { SearchNews } from '../core/session/session.ts';
import { type ParsedBody, ROUTES } from '../protocol/routes.ts';
import { searchSchema, type Unsearched } from '../protocol/search.ts';
import type { Host } from './host.ts';

/** Has another machine search its own conversations. If it can't, the last news says why. */
export async function* searchHost(
  { name, link, status }: Host,
  asked: Omit<ParsedBody<'search'>, 'local'>,
  signal: AbortSignal,
  isFromPhone = false,
): AsyncGenerator<SearchNews> {
  const unsearched = (why: Unsearched['why']) => ({ type: 'unsearched', host: name, why }) as const;
  if (!link || status.state === 'offline') return yield unsearched('offline');
  if (isFromPhone && !link.admitsPhones) return yield unsearched('not-from-phone');
  const schema = searchSchema(link.origin);
  const ending = new AbortController();
  const end = () => ending.abort();
  const silence = setTimeout(end, ROUTES.search.linkTimeout);
  signal.addEventListener('abort', end);
  let left = asked.limit;
  try {
    for await (const sent of askToSearch(link.api, { ...asked, local: true }, ending.signal)) {
      const { success, output: news } = v.safeParse(schema, sent, { abortEarly: true });
      if (success) silence.refresh();
      if (!success || news.type === 'progress') continue;
      if (news.type === 'done' || left-- > 0) yield news;
    }
  } catch (error) {
    yield unsearched(error instanceof Refusal && error.status === 404 ? 'older' : 'offline');
  } finally {
    clearTimeout(silence);
    end();
  }
}
