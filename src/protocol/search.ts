// What a search tells as it goes. Each is a server-sent event, named for its `type`.
import * as v from 'valibot';
import { SNIPPET_LENGTH } from '../core/search/snippet.ts';
import { flag, id, whole } from '../system/fields.ts';
import { idFrom, type Origin, oneOf, orNull, tally, timeFrom, words } from './fields.ts';

export function searchSchema(origin: Origin) {
  const Result = v.object({
    id: idFrom(origin),
    title: words(),
    project: v.fallback(words(), ''),
    /** When the message was written; or, if no message matched, when the session was last active. */
    at: timeFrom(origin),
    /** Null if what matched is no message, but a title, an alias, a project or a branch. */
    from: orNull(oneOf('user', 'claude')),
    snippet: words(SNIPPET_LENGTH),
    host: v.pipe(
      v.unknown(),
      v.transform((): string | null => origin.host),
    ),
    /** Where the conversation route finds the message: its `from` and `subagent`. */
    position: orNull(whole),
    subagent: orNull(id),
    /** Its transcript has been deleted. */
    gone: flag,
  });
  return v.variant('type', [
    v.object({ type: v.literal('result'), result: Result }),
    /** In sessions. */
    v.object({ type: v.literal('progress'), searched: tally, total: tally }),
    v.object({ type: v.literal('done'), hasMore: flag, unreadable: tally }),
  ]);
}

type OfOneMachine = v.InferOutput<ReturnType<typeof searchSchema>>;

/** Another machine that was not searched, or not to its end. */
export interface Unsearched {
  host: string;
  why: 'offline' | 'no-hub' | 'older' | 'not-from-phone';
}

export type SearchNews = OfOneMachine | ({ type: 'unsearched' } & Unsearched);
export type SearchResult = Extract<SearchNews, { type: 'result' }>['result'];
