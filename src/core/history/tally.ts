// Adds a period's history up into the review.
import { lastName, printable } from '../clean.ts';
import { nameProject } from '../project.ts';
import { shortId } from '../title.ts';
import { type Period, split } from './calendar.ts';
import type { History, Occurrence, Past } from './facts.ts';
import { type Interval, lengthOf } from './intervals.ts';
import type { Count, Progress, Review, ReviewedSession, Times, Totals } from './review.ts';
import { activeMs } from './review.ts';
import { type Timeline, timelineOf } from './timeline.ts';
import { rankWaits } from './waits.ts';

const NO_TIMES: Times = { workingMs: 0, waitingMs: null, unmeasuredMs: 0 };
const SHOWN_STATES = ['working', 'waiting', 'error'] as const;

export function tally(history: History, period: Period, indexing: Progress | null): Review {
  const { dates, zone, slots } = period;
  const days = new Map(dates.map((date) => [date, { date, ...NO_TIMES }]));
  const hours = Array.from({ length: 24 }, (_, hour) => ({ hour, ...NO_TIMES }));
  const spread = (intervals: Interval[], field: keyof Times, weight = 1) => {
    for (const interval of intervals) {
      split(slots, interval, ({ date, hour }, ms) => {
        for (const times of [days.get(date), hours[hour]]) {
          if (times) times[field] = (times[field] ?? 0) + ms * weight;
        }
      });
    }
  };

  const sessions: ReviewedSession[] = [];
  let isWatched = false;
  for (const past of history.pasts) {
    const timeline = timelineOf(past, period);
    spread(timeline.working, 'workingMs');
    spread(timeline.unmeasured, 'unmeasuredMs');
    spread(timeline.waiting, 'waitingMs');
    // This adds nothing, but turns null into zero.
    spread(timeline.watched, 'waitingMs', 0);
    isWatched ||= timeline.watched.length > 0;
    const session = sessionOf(past, timeline);
    if (session) sessions.push(session);
  }
  sessions.sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? -1 : 1));

  const totals = totalsOf(sessions);
  if (isWatched) totals.waitingMs ??= 0;
  const projects = projectsOf(sessions);
  // No waiting is a zero only if all the work was watched.
  for (const times of [totals, ...days.values(), ...hours, ...projects, ...sessions]) {
    if (times.waitingMs === 0 && times.unmeasuredMs > 0) times.waitingMs = null;
  }
  return {
    version: 1,
    period: { from: dates[0] ?? '', to: dates.at(-1) ?? '', zone },
    indexing,
    totals,
    days: [...days.values()],
    hours,
    projects,
    tools: rank(history.pasts, 'call'),
    subagents: rank(history.pasts, 'subagent'),
    waits: rankWaits(history, period),
    sessions,
  };
}

/** None for a session that only stood open. */
function sessionOf(past: Past, timeline: Timeline): ReviewedSession | undefined {
  const { id, cwd, counts } = past;
  const { working, waiting, watched, unmeasured } = timeline;
  const ends = [working[0], working.at(-1), waiting[0], waiting.at(-1)];
  const startedAt = Math.min(past.firstAt, ...ends.flatMap((end) => end?.from ?? []));
  const endedAt = Math.max(past.lastAt, ...ends.flatMap((end) => end?.to ?? []));
  if (startedAt > endedAt) return undefined;

  const countOf = (wanted: Occurrence['kind']) =>
    counts.reduce((sum, { kind, count }) => (kind === wanted ? sum + count : sum), 0);
  const segments = SHOWN_STATES.flatMap((state) =>
    timeline[state].map(({ from, to }) => ({ state, from, to })),
  );
  return {
    id,
    title: past.title ?? (printable(lastName(cwd ?? '')) || shortId(id)),
    project: past.project ?? (cwd ? nameProject(cwd, []).name : ''),
    cwd,
    startedAt,
    endedAt,
    workingMs: lengthOf(working),
    waitingMs: watched.length + waiting.length > 0 ? lengthOf(waiting) : null,
    unmeasuredMs: lengthOf(unmeasured),
    prompts: countOf('prompt'),
    toolCalls: countOf('call'),
    subagents: countOf('subagent'),
    errors: countOf('error'),
    inputTokens: past.inputTokens,
    outputTokens: past.outputTokens,
    cacheCreationTokens: past.cacheCreationTokens,
    cacheReadTokens: past.cacheReadTokens,
    costUsd: costOf(past),
    timeline: segments.filter(({ from }) => from >= startedAt).sort((a, b) => a.from - b.from),
  };
}

const inMicrodollars = (usd: number) => Math.round(usd * 1e6) / 1e6;

/** What the running total grew by. A fork's starts from its parent's, unless it is seen to be less. */
function costOf({ cost }: Past): number | null {
  if (!cost) return null;
  const start = Math.max(cost.before, cost.first >= cost.inherited ? cost.inherited : 0);
  // A total that stands still is one from before the session was resumed.
  return cost.after > start ? inMicrodollars(cost.after - start) : null;
}

function totalsOf(sessions: ReviewedSession[]): Totals {
  const sum = (field: Exclude<keyof Totals, 'sessions'>) =>
    sessions.reduce((total, session) => total + (session[field] ?? 0), 0);
  const isKnown = (field: 'waitingMs' | 'costUsd') => sessions.some((each) => each[field] !== null);
  return {
    sessions: sessions.length,
    workingMs: sum('workingMs'),
    waitingMs: isKnown('waitingMs') ? sum('waitingMs') : null,
    unmeasuredMs: sum('unmeasuredMs'),
    prompts: sum('prompts'),
    toolCalls: sum('toolCalls'),
    subagents: sum('subagents'),
    errors: sum('errors'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    cacheCreationTokens: sum('cacheCreationTokens'),
    cacheReadTokens: sum('cacheReadTokens'),
    costUsd: isKnown('costUsd') ? inMicrodollars(sum('costUsd')) : null,
  };
}

function projectsOf(sessions: ReviewedSession[]): Review['projects'] {
  const groups = new Map<string, ReviewedSession[]>();
  for (const session of sessions) {
    const group = groups.get(session.project);
    if (group) group.push(session);
    else groups.set(session.project, [session]);
  }
  return [...groups]
    .map(([project, group]) => ({ project, ...totalsOf(group) }))
    .sort((a, b) => activeMs(b) - activeMs(a));
}

function rank(pasts: Past[], wanted: Occurrence['kind']): Count[] {
  const totals = new Map<string, number>();
  for (const { counts } of pasts) {
    for (const { kind, name, count } of counts) {
      if (kind === wanted) totals.set(name, (totals.get(name) ?? 0) + count);
    }
  }
  return [...totals]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}
