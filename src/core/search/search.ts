// Finds sessions by what was said in them. It reads the conversations each time, and keeps nothing.
import type { Conversations } from '../session/conversation.ts';
import type { SearchNews, SearchResult } from '../session/session.ts';
import { Candidate, type Hit, hitIn, type Known, openingOf } from './candidate.ts';
import { Families } from './forks.ts';
import { holds } from './passages.ts';
import { isOfProject, type Query } from './query.ts';
import { readable } from './readable.ts';
import { snippetOf } from './snippet.ts';

export interface SearchTask {
  query: Query;
  limit: number;
  /** With the id of a session, the results are that one's messages which have any of the words. */
  within?: string;
  /** By the id of each one's conversation. */
  known: Map<string, Known>;
}

export interface SearchDeps {
  sources: Conversations[];
  projectOf(cwd: string): Promise<string>;
}

/** A hit as it waits to be told: with its snippet in place of its text, which may be huge. */
type Held = Hit & { texts: string[] };

interface Match {
  session: Candidate;
  at: number;
  /** The last message with each term, the best first. */
  hits: Held[];
  /** What matched, if no message did. */
  label?: string;
}

/** How many times progress is told. */
const STEPS = 20;

export async function* search(task: SearchTask, deps: SearchDeps): AsyncGenerator<SearchNews> {
  const unreadable = new Set<string>();
  const sessions = await candidatesFor(task, deps, unreadable);
  const news = task.within ? messagesOf(sessions, task) : matchesAmong(sessions, task.query);
  let [count, hasMore] = [0, false];
  for await (const one of news) {
    hasMore = one.type === 'result' && ++count > task.limit;
    if (hasMore) break;
    yield one;
  }
  yield { type: 'done', hasMore, unreadable: unreadable.size };
}

/** The most recently written first. */
async function candidatesFor(task: SearchTask, deps: SearchDeps, unreadable: Set<string>) {
  const sessions = new Map<string, Candidate>();
  const sessionOf = (key: string) => {
    const session =
      sessions.get(key) ??
      new Candidate(key, task.known.get(key) ?? {}, {
        projectOf: deps.projectOf,
        onUnreadable: ({ path }) => unreadable.add(path),
      });
    sessions.set(key, session);
    return session;
  };
  for (const [key, { at }] of task.known) if (at) sessionOf(key);
  for (const source of deps.sources) {
    for (const conversation of await source.list(0)) {
      if (conversation.role === 'internal') continue;
      const key =
        conversation.sessionId ?? (await openingOf(source, conversation))?.origin.recordedId;
      if (key) sessionOf(key).add(source, conversation);
    }
  }
  return [...sessions.values()]
    .filter(({ writtenAt }) => writtenAt >= task.query.since)
    .sort((a, b) => b.writtenAt - a.writtenAt);
}

/** A match is held back until no session that is still to be read can have a later one. */
async function* matchesAmong(sessions: Candidate[], query: Query): AsyncGenerator<SearchNews> {
  const families = new Families();
  const held: Match[] = [];
  const told = new Set<string>();
  const step = Math.ceil(sessions.length / STEPS);
  for (const [index, session] of sessions.entries()) {
    if (index % step === 0) yield { type: 'progress', searched: index, total: sessions.length };
    const match = await matchOf(session, query);
    if (match) {
      await families.add(session, match.hits);
      held.splice(held.findLastIndex(({ at }) => at >= match.at) + 1, 0, match);
    }
    const latestToCome = sessions[index + 1]?.writtenAt ?? Number.NEGATIVE_INFINITY;
    while (held[0] && held[0].at > latestToCome) {
      const result = await resultOf(held.shift() as Match, families);
      // A session of the desktop app may have had several conversations.
      if (!result || told.has(result.id)) continue;
      told.add(result.id);
      yield { type: 'result', result };
    }
  }
}

async function matchOf(session: Candidate, query: Query): Promise<Match | undefined> {
  const { terms, since, projects } = query;
  if (projects.length > 0 && !isOfProject(query, await session.project())) return undefined;
  const ranked: [Held, number][] = [];
  let label: string | undefined;
  for (const term of terms) {
    const found = await session.find(term);
    if (!found) return undefined;
    if (typeof found === 'string') label ??= found;
    else {
      const hit = { ...found, text: snippetOf(readable(found, terms), terms), texts: term.forms };
      ranked.push([hit, terms.filter((each) => holds(found, each)).length]);
    }
  }
  const hits = ranked
    .filter(([{ at }]) => at >= since)
    .sort(([, a], [, b]) => b - a)
    .map(([hit]) => hit);
  if (hits[0]) return { session, at: hits[0].at, hits };
  if (ranked.length > 0) return undefined;
  const at = await session.activeAt();
  return at >= since ? { session, at, hits, label } : undefined;
}

async function resultOf({ session, at, hits, label }: Match, families: Families) {
  if (hits.length === 0) return { ...(await about(session)), at, snippet: label ?? '' };
  for (const hit of hits) {
    if (!(await families.isInherited(session, hit)))
      return { ...(await about(session)), ...said(hit) };
  }
  return undefined;
}

async function* messagesOf(sessions: Candidate[], task: SearchTask): AsyncGenerator<SearchNews> {
  const { terms } = task.query;
  const session = sessions.find(({ key, known }) => (known.id ?? key) === task.within);
  if (!session?.main) return;
  const common = await about(session);
  const texts = terms.flatMap(({ forms }) => forms);
  for (const part of new Set([session.main, ...session.parts])) {
    for await (const record of session.records({ texts }, part)) {
      const hit = hitIn(record, part.conversation, terms);
      if (hit?.position === undefined) continue;
      const text = snippetOf(readable(hit, terms), terms);
      yield { type: 'result', result: { ...common, ...said({ ...hit, text }) } };
    }
  }
}

async function about(session: Candidate): Promise<SearchResult> {
  return {
    id: session.known.id ?? session.key,
    title: await session.title(),
    project: await session.project(),
    at: 0,
    from: null,
    snippet: '',
    host: null,
    position: null,
    subagent: null,
    gone: !session.main,
  };
}

function said({ at, from, text, position, subagent }: Hit) {
  return { at, from, snippet: text, position: position ?? null, subagent: subagent ?? null };
}
