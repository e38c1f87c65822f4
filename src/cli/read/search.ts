import { realAgents } from '../../agents/index.ts';
import { Clock } from '../../core/clock.ts';
import { knownFrom } from '../../core/search/known.ts';
import type { Query } from '../../core/search/query.ts';
import { search } from '../../core/search/search.ts';
import type { SearchNews } from '../../core/session/session.ts';
import { searchFiles } from '../../hub/search/files.ts';
import { MarkStore } from '../../store/marks.ts';
import type { Invocation } from '../invocation.ts';

/** A search with no hub, which is what reaches other machines. */
export async function* searchHere(
  { settings, language }: Invocation,
  query: Query,
  limit: number,
): AsyncGenerator<SearchNews> {
  const demo =
    settings.given.demo && new (await import('../../agents/demo/demo.ts')).Demo(language);
  const agents = demo ? [demo] : realAgents(settings.where);
  const marks = new MarkStore(demo ? undefined : settings.stateDir);
  marks.close();
  await Promise.all(agents.map((agent) => agent.read({ only: 'listed' })));
  const snapshots = agents.flatMap((agent) => agent.stateAt(new Clock(Date.now())).snapshots);
  const task = { query, limit, known: knownFrom(snapshots, marks.all) };
  for (const host of settings.remotes) yield { type: 'unsearched', host, why: 'no-hub' };
  yield* demo
    ? search(task, { sources: [demo.conversations], projectOf: async () => '' })
    : searchFiles(task, settings);
}
